package io.tandian.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class InputFileTest {

    private static final Place CAFE = new Place("虚构咖啡馆", "美食", 120.15, 30.33);

    @TempDir
    Path folder;

    @ParameterizedTest
    @ValueSource(
            strings = {
                "id_1,id_2\n0,70\n70,5\n",
                "\uFEFF0,70\r\n70,5\r\n,\r\n\r\n",
                "\"from\";\"to\"\n\"0\";\"70\"\n\"70\";\"5\"",
                "# An edge list, with comments\n# From\tTo\n0\t70\n70\t5\n",
                "0 70\n70 0\n5 5\n70 5\n",
                "\nfrom, to, weight\n0, 70, 1\n70, 5, 1\n"
            })
    void readsAGraphAsItIsSaved(String text) throws IOException {
        Graph graph = GraphFile.read(save("graph.csv", text, "UTF-8"), 2);

        assertThat(IntStream.rangeClosed(1, graph.users())
                        .mapToObj(user -> graph.followees(user).boxed().toList()))
                .containsExactly(List.of(2), List.of(1, 3), List.of(2), List.of(5), List.of(4, 6), List.of(5));
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "GBK", "UTF-16", "x-UTF-16LE-BOM"})
    void readsShopsInExcelsEncodings(String charset) throws IOException {
        assertThat(ShopFile.read(save("shops.csv", "名称,类型,经度,纬度\r\n虚构咖啡馆,美食,120.15,30.33\r\n,,,\r\n", charset)))
                .containsExactly(CAFE);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Name;Type;Lat;Lon\n虚构咖啡馆;美食;30,33;120,15\n",
                "address,name,type,x,y\n\"1 Road,\nTown\",虚构咖啡馆,美食,120.15,30.33\nagain,虚构咖啡馆,美食,120.150,30.33\n",
                "#,name,type,x,y\n1,虚构咖啡馆,美食,120.15,30.33\n"
            })
    void readsShopsInOtherLayouts(String text) throws IOException {
        assertThat(ShopFile.read(save("shops.csv", text, "UTF-8"))).containsExactly(CAFE);
    }

    @Test
    void readsGeoJson() throws IOException {
        Path file = save("shops.geojson", """
                {"features": [{"properties": {"名称": "虚构咖啡馆"}, "geometry": {"type": "Point", "coordinates": [120.15, 30.33]}}]}
                """, "UTF-8");

        assertThat(ShopFile.read(file)).containsExactly(new Place("虚构咖啡馆", "其他", 120.15, 30.33));
    }

    @Test
    void namesTheFileAndTheRowAtFault() throws IOException {
        Path swapped = save("shops.csv", "name,x,y\n\nA,30.33,120.15\n", "UTF-8");
        Path named = save("graph.csv", "a,b\n1,2\nann,bob\n", "UTF-8");

        assertThatThrownBy(() -> ShopFile.read(swapped))
                .hasMessageContainingAll("--shops " + swapped, "row 3", "latitude '120.15'");
        assertThatThrownBy(() -> GraphFile.read(named, 1)).hasMessageContainingAll("--graph " + named, "row 3");
        assertThatThrownBy(() -> ShopFile.read(named)).hasMessageContaining("no column named name");
        assertThatThrownBy(() -> GraphFile.read(folder.resolve("absent"), 1)).hasMessageContaining("no such file");
    }

    private Path save(String name, String text, String charset) throws IOException {
        return Files.write(folder.resolve(name), text.getBytes(Charset.forName(charset)));
    }
}
