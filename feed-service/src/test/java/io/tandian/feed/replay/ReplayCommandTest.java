package io.tandian.feed.replay;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

class ReplayCommandTest {

    private static final List<String> FILES = List.of("posts.csv", "likes.csv", "follows.csv");

    @TempDir
    private Path folder;

    @BeforeEach
    void writeFiles() throws IOException {
        write("posts.csv", "post,author,time_ms,topic\n1,10,1000,0\n2,11,2000,1\n3,12,3000,1\n");
        write("likes.csv", "user,post,time_ms\n20,1,4000\n21,2,9000000\n21,3,9000001\n");
        write("follows.csv", "follower,followee,time_ms\n21,11,500\n");
    }

    @Test
    void itGivesFiguresAsJsonAndListsAsCsv() throws IOException {
        JsonNode report = JsonMapper.shared()
                .readTree(run("--json", "--lists", folder.resolve("lists.csv").toString()));

        assertThat(report.propertyNames()).containsExactlyInAnyOrder("tested", "forYou", "trending", "newest", "hot");
        assertThat(report.path("tested").asInt()).isEqualTo(1);
        assertThat(report.at("/newest/ndcg10").asDouble()).isCloseTo(0.6309, within(1e-4));
        assertThat(report.at("/hot/ndcg10").asDouble()).isCloseTo(0.5, within(1e-9));
        assertThat(Files.readAllLines(folder.resolve("lists.csv")))
                .containsExactly("user,time_ms,post,top", "21,9000000,2,2 1 3");
    }

    static Stream<UnaryOperator<String>> waysToSaveAFile() {
        return Stream.of(
                text -> text.replace(',', ';'),
                text -> text.replace(',', '\t').replace("\n", "\r\n"),
                text -> "\uFEFF" + text.toUpperCase(Locale.ROOT),
                text -> "导出的数据\n\n" + text.replace("\n", "\n,,\n"),
                text -> text.replaceAll("\\w+", "\"$0\""),
                text -> "\"Exported\nin March\",,\n" + text,
                text -> "\"An open quote\n" + text,
                text -> text.replace(',', ';').replaceAll("\\d+", "$0,00"),
                text -> text.replaceAll("(?m)^(\\w+),", "$1,\"a, b\","),
                text -> text.replace(",", " , "));
    }

    @ParameterizedTest
    @MethodSource("waysToSaveAFile")
    void aFileAsPeopleSaveItGivesTheSameResult(UnaryOperator<String> save) throws IOException {
        String clean = run();
        for (String name : FILES) {
            write(name, save.apply(Files.readString(folder.resolve(name))));
        }

        assertThat(run()).isEqualTo(clean);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        likes.csv   | 20,x,5         | likes.csv, row 5: post must be a whole number
        likes.csv   | 20,9,5         | likes.csv, row 5: post 9 is not in posts.csv
        likes.csv   | 20,1           | likes.csv, row 5: time_ms is empty
        likes.csv   | 20,1,1.54E+12  | a spreadsheet has cut its digits off
        posts.csv   | 1,10,1000,0    | posts.csv, row 5: post 1 is listed twice
        follows.csv | 1,2,3,4        | follows.csv, row 3: it has more cells than the header
        follows.csv | 1,"2           | follows.csv is not valid CSV
        """)
    void aBadRowIsNamed(String name, String row, String message) throws IOException {
        write(name, Files.readString(folder.resolve(name)) + row);

        assertThatThrownBy(this::run).isInstanceOf(ReplayException.class).hasMessageContaining(message);
    }

    @Test
    void timesInSecondsAreRefused() throws IOException {
        write("likes.csv", "user,post,time_ms\n20,1,1543944896\n21,2,1553944896\n");

        assertThatThrownBy(this::run).hasMessageContainingAll("likes.csv", "Unix seconds");
    }

    @Test
    void aMissingFileOrColumnOrAnUnknownOptionIsNamed() throws IOException {
        assertThatThrownBy(() -> run("--jsno")).hasMessageContaining("--jsno");

        Files.delete(folder.resolve("follows.csv"));
        assertThatThrownBy(this::run).hasMessageContaining("follows.csv does not exist");

        write("likes.csv", "user,post\n1,1\n");
        assertThatThrownBy(this::run).hasMessageContainingAll("likes.csv", "time_ms");
    }

    private String run(String... options) {
        return ReplayCommand.run(
                Stream.concat(Stream.of(folder.toString()), Stream.of(options)).toList(), progress -> {});
    }

    private void write(String name, String text) throws IOException {
        Files.writeString(folder.resolve(name), text);
    }
}
