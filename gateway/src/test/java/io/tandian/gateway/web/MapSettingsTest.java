package io.tandian.gateway.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MapSettingsTest {

    @ParameterizedTest
    @CsvSource({
        "'', ''",
        "/tiles/{z}/{x}/{y}.png, ''",
        "http://localhost:8000/{z}/{x}/{y}.png, http://localhost:8000",
        "https://{s}.tiles.example.com/map?x={x}&y={y}&z={z}, https://*.tiles.example.com"
    })
    void thePolicyAllowsOnlyTheTilesOwnHost(String tiles, String source) {
        assertThat(new MapSettings(tiles, "", "WGS-84").tileSource()).isEqualTo(source);
    }

    @Test
    void aWrongSettingIsNamed() {
        assertThatThrownBy(() -> new MapSettings("https://example.com/", "", "wgs84"))
                .hasMessageContaining("TANDIAN_MAP_TILES");
        assertThatThrownBy(() -> new MapSettings("", "", "mars")).hasMessageContaining("TANDIAN_MAP_DATUM");
    }
}
