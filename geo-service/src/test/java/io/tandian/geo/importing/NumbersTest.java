package io.tandian.geo.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;
import static org.assertj.core.api.Assertions.within;

import io.tandian.common.api.ApiException;
import io.tandian.geo.place.Point;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A number is read whole or refused. No character of it is dropped. */
class NumbersTest {

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            9°5'          | 4°3'         | 9.08333  | 4.05
            120°9′0″E     | 30°19′48″N   | 120.15   | 30.33
            73.5°W        | 40.5 S       | -73.5    | -40.5
            东经120度9分  | 北纬30度     | 120.15   | 30
            -0°30'        | -0° 0' 36"   | -0.5     | -0.01
            """)
    void twoColumnsAreReadInEverySpelling(String x, String y, double longitude, double latitude) {
        assertIsAt(Map.of(Column.X, x, Column.Y, y), longitude, latitude);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "120.15,30.33",
                "30.33, 120.15",
                "(120.15 30.33)",
                "120,15;30,33",
                "１２０．１５，３０．３３",
                "30°19′48″N 120°9′E",
                "POINT (120.15 30.33)",
                "SRID=4326;POINT(120.15 30.33)",
                "POLYGON ((120.1 30.32, 120.2 30.32, 120.2 30.34, 120.1 30.34, 120.1 30.32))"
            })
    void oneColumnIsReadInEverySpelling(String cell) {
        assertIsAt(Map.of(Column.POSITION, cell), 120.15, 30.33);
    }

    @Test
    void anAmbiguousOrderIsRefusedUnlessTheHeadingSaysIt() {
        assertThatThrownBy(() -> Positions.in(new Cells(Map.of(Column.POSITION, "2.35,48.85"))))
                .hasMessageContaining("Either number could be the longitude");
        assertIsAt(Map.of(Column.LNG_LAT, "2.35,48.85"), 2.35, 48.85);
        assertIsAt(Map.of(Column.LAT_LNG, "2.35,48.85"), 48.85, 2.35);
    }

    @ParameterizedTest
    @ValueSource(strings = {"9°65'", "9.5°5'", "-9°W", "9 5", "9'5", "1.2.3", "30°N", "0x10", "12d"})
    void whatIsNoLongitudeIsRefused(String x) {
        assertThatThrownBy(() -> Positions.in(new Cells(Map.of(Column.X, x, Column.Y, "4"))))
                .isInstanceOf(ApiException.class);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "POINT (120 30, 121 31)",
                "POINT (120 30) (1)",
                "POLYGON ((0 0, 1 NaN, 1 1, 0 1, 0 0))",
                "POLYGON ((0 0, 1 1))"
            })
    void aBadShapeIsRefused(String shape) {
        assertThatThrownBy(() -> Positions.in(new Cells(Map.of(Column.POSITION, shape))))
                .isInstanceOf(ApiException.class);
    }

    @ParameterizedTest
    @ValueSource(strings = {"'80", "80 元 / 人", "¥ 80", "80.4"})
    void aPriceMayHaveItsUnitOrASpreadsheetsMarkForText(String text) {
        assertThat(new Cells(Map.of(Column.AVG_PRICE, text)).price()).isEqualTo(80);
    }

    @ParameterizedTest
    @ValueSource(strings = {"50-80", "1.2万", "3k", "4 5", "4/5", "4'5", "1¥2", "12,34,56", "-3"})
    void aPriceACountOrAScoreThatMeansSomethingElseIsRefused(String text) {
        Cells cells = new Cells(Map.of(Column.AVG_PRICE, text, Column.SOLD, text, Column.SCORE, text));

        assertThatThrownBy(cells::price).isInstanceOf(ApiException.class);
        assertThatThrownBy(() -> cells.count(Column.SOLD, "sold")).isInstanceOf(ApiException.class);
        assertThatThrownBy(cells::score).isInstanceOf(ApiException.class);
    }

    @Test
    void randomAnglesAndCountsComeBackAsTheyWereWritten() {
        Random random = new Random(1);
        for (int round = 0; round < 2_000; round++) {
            int seconds = random.nextInt(180 * 3_600);
            boolean west = random.nextBoolean();
            String angle = "%d°%d′%d″%s".formatted(seconds / 3_600, seconds / 60 % 60, seconds % 60, west ? "W" : "E");
            int count = random.nextInt(100_000_000) >> random.nextInt(20);
            Locale locale = List.of(Locale.US, Locale.GERMANY, Locale.FRANCE).get(round % 3);

            assertIsAt(Map.of(Column.X, angle, Column.Y, "0"), (west ? -seconds : seconds) / 3_600.0, 0);
            assertThat(new Cells(Map.of(Column.SOLD, String.format(locale, "%,d", count))).count(Column.SOLD, "sold"))
                    .isEqualTo(count);
        }
    }

    @Test
    void randomTextIsReadOrRefusedAndNeverFailsOtherwise() {
        Random random = new Random(2);
        List<String> pieces = List.of(
                "1",
                "20",
                "999",
                "0",
                ".",
                ",",
                " ",
                "-",
                "+",
                "e",
                "°",
                "'",
                "\"",
                "N",
                "W",
                "(",
                ")",
                ";",
                ":",
                "¥",
                "９",
                "POINT(",
                "POLYGON((",
                "x",
                "name",
                "empty",
                "nan",
                "\0");
        int read = 0;
        for (int round = 0; round < 10_000; round++) {
            String text = random.ints(1 + random.nextInt(7), 0, pieces.size())
                    .mapToObj(pieces::get)
                    .collect(Collectors.joining());
            for (Runnable parser : List.<Runnable>of(
                    () -> Positions.in(new Cells(Map.of(Column.X, text, Column.Y, "1"))),
                    () -> Positions.in(new Cells(Map.of(Column.LNG_LAT, text))),
                    () -> new Cells(Map.of(Column.AVG_PRICE, text)).price(),
                    () -> new Cells(Map.of(Column.SCORE, text)).score(),
                    () -> Headings.KNOWN.isHeader(List.of(text, "x", "y")),
                    () -> Headings.parse(text).isHeader(List.of("a", "b")))) {
                Throwable thrown = catchThrowable(parser::run);
                if (thrown == null) {
                    read++;
                } else {
                    assertThat(thrown).as(text).isInstanceOf(ApiException.class);
                }
            }
        }
        assertThat(read).isBetween(10_000, 20_000);
    }

    private static void assertIsAt(Map<Column, String> cells, double x, double y) {
        Point point = Positions.in(new Cells(cells));

        assertThat(new double[] {point.x(), point.y()})
                .as("%s", cells)
                .containsExactly(new double[] {x, y}, within(1e-5));
    }
}
