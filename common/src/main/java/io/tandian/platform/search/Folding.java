package io.tandian.platform.search;

import io.tandian.common.identity.Sha256;
import io.tandian.platform.text.FoldedText;
import java.util.regex.Pattern;

/** Brings the spellings that should find each other to one form, before Lucene cuts them into terms. */
final class Folding {

    private static final Pattern APOSTROPHE = Pattern.compile("['’‘ʼ＇`´]");
    private static final Pattern BRACKET_IN_CHINESE = Pattern.compile("[\\p{Ps}\\p{Pe}](?<=\\p{IsHan}.)(?=\\p{IsHan})");

    private Folding() {}

    /** The folded letters and digits, with one space wherever anything else stood. */
    static String words(String text) {
        FoldedText folded = FoldedText.of(APOSTROPHE.matcher(text).replaceAll(""));
        StringBuilder words = new StringBuilder(folded.letters().length());
        for (int i = 0; i < folded.letters().length(); i++) {
            if (i > 0 && folded.afterGap().get(i)) {
                words.append(' ');
            }
            words.append(folded.letters().charAt(i));
        }
        return words.toString();
    }

    /** The same for what is indexed. Chinese runs on across a bracket, so that a query may leave it out. */
    static String indexedWords(String text) {
        return words(BRACKET_IN_CHINESE.matcher(text).replaceAll(""));
    }

    /** Equal for two spellings of a name. One that is all symbols stands for itself. It is short whatever the name's length. */
    static String key(String name) {
        String letters = words(name).replace(" ", "");
        return Sha256.hex(letters.isEmpty() ? name.strip() : letters).substring(0, 16);
    }
}
