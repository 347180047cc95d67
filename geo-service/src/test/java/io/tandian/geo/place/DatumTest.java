package io.tandian.geo.place;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class DatumTest {

    private static final Point HANGZHOU = new Point(120.149993, 30.334229);

    @Test
    void aKnownPointInBeijingShiftsAsPublished() {
        Point phone = new Point(116.404, 39.915);

        assertThat(Datum.WGS84.convert(phone, Datum.GCJ02).metresTo(new Point(116.410244, 39.916404)))
                .isLessThan(0.2);
        assertThat(Datum.GCJ02.convert(phone, Datum.BD09).metresTo(new Point(116.410369, 39.921337)))
                .isLessThan(0.2);
    }

    @ParameterizedTest
    @CsvSource({"WGS84, GCJ02", "WGS84, BD09", "GCJ02, WGS84", "GCJ02, BD09", "BD09, WGS84", "BD09, GCJ02"})
    void thereAndBackIsTheSameSpot(Datum from, Datum to) {
        Point there = from.convert(HANGZHOU, to);

        assertThat(there.metresTo(HANGZHOU)).isBetween(300.0, 1_500.0);
        assertThat(to.convert(there, from).metresTo(HANGZHOU)).isLessThan(0.002);
    }

    @ParameterizedTest
    @CsvSource({
        "Kashgar, 75.99, 39.47, true", "Mohe, 122.54, 52.97, true", "Sanya, 109.51, 18.25, true",
        "Lhasa, 91.12, 29.65, true", "Dandong, 124.38, 40.12, true", "Ruili, 97.85, 24.02, true",
        "Manzhouli, 117.38, 49.60, true", "Fuyuan, 134.29, 48.36, true", "Shanghai, 121.47, 31.23, true",
        "Seoul, 126.98, 37.57, false", "Osaka, 135.50, 34.69, false", "Bangkok, 100.50, 13.76, false",
        "Singapore, 103.82, 1.35, false", "Delhi, 77.21, 28.61, false", "Hanoi, 105.83, 21.03, false",
        "Ulaanbaatar, 106.91, 47.89, false", "Almaty, 76.89, 43.24, false", "London, -0.13, 51.51, false"
    })
    void onlyPointsInChinaAreShifted(String city, double x, double y, boolean shifted) {
        Point point = new Point(x, y);

        assertThat(!Datum.WGS84.convert(point, Datum.BD09).equals(point))
                .as(city)
                .isEqualTo(shifted);
    }
}
