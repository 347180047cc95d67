package io.tandian.geo.importing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import io.tandian.common.api.ApiException;
import io.tandian.geo.place.Datum;
import io.tandian.geo.shop.ShopFields;
import io.tandian.geo.type.ShopType;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.poi.ss.usermodel.WorkbookFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The same two shops, saved in the ways that people save them. */
class ShopFileTest {

    private static final List<ShopFields> SHOPS = List.of(
            new ShopFields(
                    null,
                    "面馆, \"老\"店",
                    1L,
                    null,
                    null,
                    null,
                    120.15,
                    30.25,
                    1200,
                    null,
                    null,
                    45,
                    null,
                    null,
                    null,
                    null),
            new ShopFields(
                    null, "Bar 8", 8L, null, null, null, -0.5, 51.0, null, null, null, null, null, null, null, null));

    private static final String CLEAN = """
            name,type,x,y,avgPrice,score
            "面馆, ""老""店",寺廟,120.15,30.25,1200,45
            Bar 8,酒吧,-0.5,51,,
            """;

    private final RowInterpreter interpreter = new RowInterpreter(
            List.of(new ShopType(8, "酒吧", "", 1)),
            new RowInterpreter.Defaults(1L, null, Datum.GCJ02),
            "here",
            Set.of());

    private final List<String> warnings = new ArrayList<>();

    @TempDir
    private Path directory;

    static Stream<String> tables() {
        return Stream.of(
                CLEAN,
                "\uFEFF" + CLEAN.replace("name", "\"NAME\"").replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                "店铺清单, 2026\n\n" + CLEAN.replace("\n", "\n,,,,,\n\n"),
                CLEAN.replace("name,type,x,y,avgPrice,score", "名稱,類型, 經度 ,緯度,人均（元）,評分"),
                """
                sep=;
                Shop Name;Type ID;Lng;Lat;Avg_Price;Rating;Notes
                面馆, "老"店;;120,15;30,25;1.200,00;4,5;x
                Bar 8;8,0;−0,5;51;N/A
                """,
                """
                纬度\t经度\t名称\t分类\t人均\t评分
                ３０．２５\t120.15°\t"面馆, ""老""店"\t\t¥1,200\t4.5分
                5.1E1\t-.5\t Bar 8 \t酒吧\t-\t
                """);
    }

    @ParameterizedTest
    @MethodSource("tables")
    void everySpellingOfATableGivesTheSameShops(String text) throws IOException {
        assertThat(read(new CsvFile(save(text, UTF_8), UTF_8, Headings.KNOWN))).isEqualTo(SHOPS);
    }

    @ParameterizedTest
    @ValueSource(strings = {"GBK", "UTF-16LE"})
    void anotherCharsetWorksOnceItIsNamed(Charset charset) throws IOException {
        Path file = save(CLEAN, charset);

        assertThat(read(new CsvFile(file, charset, Headings.KNOWN))).isEqualTo(SHOPS);
        assertThatThrownBy(() -> read(new CsvFile(file, UTF_8, Headings.KNOWN)))
                .isInstanceOf(CharacterCodingException.class);
    }

    @Test
    void geoJsonGivesTheSameShops() throws IOException {
        String text = """
                \uFEFF{"crs": {"features": []}, "features": [
                  {"geometry": {"type": "Point", "coordinates": [120.15, 30.25, 9]},
                   "properties": {"名称": "面馆, \\"老\\"店", "PRICE": 1200.125, "区县": null, "商圈": null, "score": 4.5, "address": null, "other": {}}},
                  {"properties": {"Name": "Bar 8", "typeId": 8, "price": NaN}, "geometry": {"coordinates": ["-0,5", 51], "type": "Point"}},
                  {"properties": {"name": "Road"}, "geometry": {"type": "LineString", "coordinates": [[1, 2], [3, 4]]}},
                  null
                ], "type": "FeatureCollection"}
                """;

        List<Object> rows = read(new GeoJsonFile(save(text, UTF_8), UTF_8, Headings.KNOWN));

        assertThat(rows.subList(0, 2)).isEqualTo(SHOPS);
        assertThat(rows.subList(2, 4)).allMatch(row -> row.toString().matches("[34]: geometry .* MultiPolygon."));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            ,120,30         | name is required
            a,,30           | x is required
            a,120,north     | y has the wrong type
            a,30,120        | swapped
            a,120,86        | 85.05112878
            a,120,15,30,25  | 5 cells and the header 4
            a,120,15,30,,   | 6 cells and the header 4
            a,120,30,8.5    | score
            """)
    void aBadRowIsRefusedAloneWithItsNumberAndCause(String row, String cause) throws IOException {
        Path file = save("A title\nname,x,y,score\n\n" + row + "\nb,1,2\n", UTF_8);

        List<Object> rows = read(new CsvFile(file, UTF_8, Headings.KNOWN));

        assertThat(rows.get(0)).asString().startsWith("4: ").contains(cause);
        assertThat(rows.get(1)).isInstanceOf(ShopFields.class);
    }

    @Test
    void aTableThatCannotBeReadIsRefusedWithTheCause() {
        assertRefused("Title\nshop;east;north\na;1;2\n", "[shop, east, north]", "名称", "longitude", "緯度");
        assertRefused("name,x,y,note\na,1.5,2.5,\"best\nb,1.5,2.5,\nc,1.5,2.5,\"ok\"\n", "quote in row 2");
        assertRefused("", "no usable header");
        assertRefused("name,名称,x,y\n", "\"name\" and \"名称\"");
        assertRefused("name,x,y\na,1,2\n\"b,1,2\nc,1,2\n", "quote in row 3");
        assertRefused("name,x,y\n\"" + "a,1,2\n".repeat(200_000), "Row 2 is longer");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            []                                            | FeatureCollection
            {"features": [{}                              | FeatureCollection
            {"features": [{"properties": {"label": 1}}]}  | [label]
            """)
    void geoJsonThatCannotBeReadIsRefusedWithTheCause(String text, String cause) {
        assertThatThrownBy(() -> read(new GeoJsonFile(save(text, UTF_8), UTF_8, Headings.KNOWN)))
                .hasMessageContaining(cause);
    }

    @Test
    void excelsUnicodeTextNeedsNoCharset() throws IOException {
        assertThat(read(new CsvFile(save("\uFEFF" + CLEAN, StandardCharsets.UTF_16LE), UTF_8, Headings.KNOWN)))
                .isEqualTo(SHOPS);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aWorkbookGivesTheSameShopsWhateverItsCellsShow(boolean xlsx) throws IOException {
        Path file = directory.resolve("shops");
        try (var book = WorkbookFactory.create(xlsx);
                OutputStream out = Files.newOutputStream(file)) {
            book.createSheet("Notes").createRow(0).createCell(0).setCellValue("Our shops");
            var sheet = book.createSheet("Shops");
            var rounded = book.createCellStyle();
            rounded.setDataFormat(book.createDataFormat().getFormat("0"));
            for (Object[] values : new Object[][] {
                {"name", "type", "x", "y", "avgPrice", "score"},
                {"面馆, \"老\"店", "", 120.15, 30.25, 1200.125, 4.5},
                {"Bar 8", "酒吧", -0.5, "51"}
            }) {
                var row = sheet.createRow(sheet.getLastRowNum() + 2);
                for (int i = 0; i < values.length; i++) {
                    var cell = row.createCell(i);
                    cell.setCellStyle(rounded);
                    if (values[i] instanceof Double number) {
                        cell.setCellValue(number);
                    } else {
                        cell.setCellValue(values[i].toString());
                    }
                }
            }
            book.write(out);
        }

        assertThat(read(new Workbook(file, Headings.KNOWN))).isEqualTo(SHOPS);
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), 1_000));
        assertThatThrownBy(() -> read(new Workbook(file, Headings.KNOWN)))
                .hasMessageContaining("not an Excel workbook");
    }

    @Test
    void aWorkbookThatUnpacksToTooMuchIsRefused() throws IOException {
        Path file = directory.resolve("shops");
        try (ZipOutputStream zip = new ZipOutputStream(Files.newOutputStream(file))) {
            zip.putNextEntry(new ZipEntry("xl/sharedStrings.xml"));
            for (int megabyte = 0; megabyte < 100; megabyte++) {
                zip.write(new byte[1 << 20]);
            }
        }

        assertThatThrownBy(() -> read(new Workbook(file, Headings.KNOWN))).hasMessageContaining("Unpacked");
    }

    @Test
    void unknownHeadingsAreReadOnceTheyAreNamedOrTheirLettersAre() throws IOException {
        Path file = save(CLEAN.replace("name,type,x,y", "招牌,type,E,north"), UTF_8);

        assertThat(read(new CsvFile(file, UTF_8, Headings.parse("name:招牌，x:E, y:D"))))
                .isEqualTo(SHOPS);
        assertThatThrownBy(() -> read(new CsvFile(file, UTF_8, Headings.parse("name:招牌,x:E,y:south"))))
                .hasMessageContaining("\"south\"");
    }

    @ParameterizedTest
    @ValueSource(strings = {"location", "WKT", "geometry", "坐标"})
    void oneColumnMayHoldBothCoordinates(String heading) throws IOException {
        assertThat(read(new CsvFile(save("name," + heading + "\na,\"120.15,30.33\"\n", UTF_8), UTF_8, Headings.KNOWN)))
                .extracting("x", "y")
                .containsExactly(tuple(120.15, 30.33));
    }

    @Test
    void lettersNeverTakeAShopForTheHeader() throws IOException {
        Path file = save("a,120°9′E,30\nb,N/A,N/A\nc,120,30\n", UTF_8);

        assertThatThrownBy(() -> read(new CsvFile(file, UTF_8, Headings.parse("name:A,x:B,y:C"))))
                .hasMessageContaining("no usable header");
    }

    @Test
    void aChosenPropertyThatNoFeatureHasIsNamed() throws IOException {
        Path file = save(feature("", "Point", "[1, 2]"), UTF_8);

        assertThatThrownBy(() -> read(new GeoJsonFile(file, UTF_8, Headings.parse("address:adress"))))
                .hasMessageContaining("\"adress\"");
    }

    @Test
    void aNoBreakSpaceInAnAddressIsASpace() throws IOException {
        assertThat(read(new CsvFile(save("name,address,x,y\na,Road\u00A03,1,2\n", UTF_8), UTF_8, Headings.KNOWN)))
                .extracting("address")
                .containsExactly("Road 3");
    }

    @Test
    void aMistypedCategoryGetsTheDefaultAndAWarning() throws IOException {
        assertThat(read(new CsvFile(save("name,type,x,y\na,酒巴,1,2\n", UTF_8), UTF_8, Headings.KNOWN)))
                .extracting("typeId")
                .containsExactly(1L);
        assertThat(warnings).singleElement().asString().contains("酒巴");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {"Polygon|%s", "MultiPolygon|[%s]"})
    void aBuildingAroundACourtyardIsPlacedInTheBuilding(String type, String nesting) throws IOException {
        String rings = "[[[0,0],[3,0],[3,3],[0,3],[0,0]], [[1,1],[2,1],[2,2],[1,2],[1,1]]]";
        Path file = save(feature("", type, nesting.formatted(rings)), UTF_8);

        assertThat(read(new GeoJsonFile(file, UTF_8, Headings.KNOWN)))
                .extracting("x", "y")
                .containsExactly(tuple(0.5, 1.5));
    }

    @Test
    void projectedMetresAreRefusedOnceByTheNameOfTheirSystem() throws IOException {
        String crs = "\"crs\": {\"properties\": {\"name\": \"urn:ogc:def:crs:EPSG::3857\"}},";
        Path file = save(feature(crs, "Point", "[13375036, 3546034]"), UTF_8);

        assertThatThrownBy(() -> read(new GeoJsonFile(file, UTF_8, Headings.KNOWN)))
                .hasMessageContaining("(EPSG:3857)");
    }

    private static String feature(String members, String type, String coordinates) {
        return """
                {%s "features": [{"properties": {"name": "a"}, "geometry": {"type": "%s", "coordinates": %s}}]}
                """.formatted(members, type, coordinates);
    }

    private void assertRefused(String text, String... causes) {
        assertThatThrownBy(() -> read(new CsvFile(save(text, UTF_8), UTF_8, Headings.KNOWN)))
                .hasMessageContainingAll(causes);
    }

    private Path save(String text, Charset charset) throws IOException {
        return Files.writeString(directory.resolve("shops"), text, charset);
    }

    /** Each row's shop, or else its number and why it was refused. */
    private List<Object> read(ShopFile file) throws IOException {
        List<Object> rows = new ArrayList<>();
        file.forEachEntry(entry -> {
            try {
                rows.add(interpreter.interpret(entry.cells().get(), warning -> warnings.add(warning.message("en"))));
            } catch (ApiException refusal) {
                rows.add(entry.number() + ": " + refusal.getMessage());
            }
        });
        return rows;
    }
}
