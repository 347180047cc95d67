package io.tandian.common.api;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.NullAndEmptySource;
import org.junit.jupiter.params.provider.ValueSource;

class RequireTest {

    @ParameterizedTest
    @ValueSource(strings = {"a", "好", "😀", "👍🏽", "🇨🇳", "👩🏽‍❤️‍💋‍👨🏿"})
    void eachOfTheseIsOneCharacter(String character) {
        Require.text("title", character.repeat(3), 3);

        assertThatThrownBy(() -> Require.text("title", character.repeat(4), 3))
                .hasMessage("title must have at most 3 characters.");
    }

    @ParameterizedTest
    @NullAndEmptySource
    @ValueSource(strings = {" \r\n\t", "\u3000", "\u00a0", "\u200b\ufeff"})
    void blankTextIsMissing(String blank) {
        assertThatThrownBy(() -> Require.text("title", blank, 3)).hasMessageContaining("title is required");
    }

    @Test
    void aPileOfCombiningMarksIsNotOneCharacter() {
        assertThatThrownBy(() -> Require.text("title", "a" + "\u0301".repeat(30), 3))
                .hasMessageContaining("at most 3");
    }
}
