package io.tandian.common.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class OneLineTest {

    @ParameterizedTest
    @ValueSource(strings = {"\u3164", "\u2800\u2800", "\u200B \uFFA0", "\u202E", "\0"})
    void textThatShowsNothingIsEmpty(String text) {
        assertThat(OneLine.of(text)).isEmpty();
        assertThatThrownBy(() -> Require.text("name", text, 9)).hasMessageContaining("required");
    }

    @Test
    void nothingIsLeftThatBreaksALineOrTurnsTheTextAfterIt() {
        assertThat(OneLine.of("a\r\nb\u2028c\0d\u202Ee\u2067f\u001B")).isEqualTo("a b cdef");
    }

    @ParameterizedTest
    @ValueSource(strings = {"مقهى ليلى", "שלום\u200F!", "می\u200Cخواهم", "👩\u200D👩\u200D👧", "❤\uFE0F"})
    void realWritingStaysWhole(String text) {
        assertThat(OneLine.of(text)).isEqualTo(text);
    }
}
