package io.tandian.platform.screening;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class WordMatcherTest {

    private final WordMatcher matcher = new WordMatcher(List.of("代开发票", "賭博", "Spam", "buy now", "加QQ", "404", "spam"));

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        可以代开发票吗 | 代开发票
        代開發票 | 代开发票
        代 开*发😀票 | 代开发票
        代\u200b开\u00ad发\ufeff票 | 代开发票
        不要赌博 | 賭博
        ＳＰＡＭ！ | Spam
        s.p.a.m | Spam
        s\u0301pám | Spam
        𝐬𝐩𝐚𝐦 | Spam
        这是spam吗 | Spam
        spam123 | Spam
        BUYNOW | buy now
        请加qq12345 | 加QQ
        error 404. | 404
        """)
    void anEntryIsFoundHoweverItIsDisguised(String text, String entry) {
        assertThat(matcher.find(text)).contains(entry);
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "spammer", "antispam", "his pam", "anti\u200bspam", "buy nowhere", "14040", "代开的发票"})
    void aLatinEntryMatchesOnlyWholeWordsAndNoEntryMatchesAcrossOtherLetters(String text) {
        assertThat(matcher.find(text)).isEmpty();
    }

    @Test
    void anEmptyListMatchesNothing() {
        assertThat(new WordMatcher(List.of()).find("spam")).isEmpty();
        assertThat(WordMatcher.canMatch("😀 *")).isFalse();
    }
}
