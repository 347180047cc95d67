package io.tandian.platform.text;

import com.ibm.icu.text.Normalizer2;
import com.ibm.icu.text.Transliterator;
import java.util.BitSet;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/**
 * Text reduced to its letters and digits, in one form each: lower case, ordinary width, no accents, simplified Chinese.
 *
 * @param afterGap the places in {@code letters} before which something visible, such as a space, was left out
 */
public record FoldedText(String letters, BitSet afterGap) {

    private static final Normalizer2 CASE_AND_WIDTH = Normalizer2.getNFKCCasefoldInstance();
    private static final Normalizer2 ACCENTS_APART = Normalizer2.getNFDInstance();
    private static final Transliterator SIMPLIFIED = Transliterator.getInstance("Traditional-Simplified");

    /** One character at a time, so that a word is folded alike whatever stands around it. There are under 100,000. */
    private static final Map<Integer, String> IDEOGRAPHS = new ConcurrentHashMap<>();

    public static FoldedText of(String text) {
        // The first step also drops invisible characters.
        String plain = ACCENTS_APART.normalize(CASE_AND_WIDTH.normalize(text));
        StringBuilder letters = new StringBuilder(plain.length());
        BitSet afterGap = new BitSet();
        plain.codePoints().forEach(character -> {
            if (Character.isIdeographic(character)) {
                letters.append(IDEOGRAPHS.computeIfAbsent(
                        character, each -> SIMPLIFIED.transliterate(Character.toString(each))));
            } else if (Character.isLetterOrDigit(character)) {
                letters.appendCodePoint(character);
            } else if (Character.getType(character) != Character.NON_SPACING_MARK) {
                afterGap.set(letters.length());
            }
        });
        return new FoldedText(letters.toString(), afterGap);
    }

    /** Whether a word may begin or end at this place. It may anywhere but inside a run of Latin letters, or of digits. */
    public boolean isBoundary(int place) {
        if (place == 0 || place == letters.length() || afterGap.get(place)) {
            return true;
        }
        char before = letters.charAt(place - 1);
        char after = letters.charAt(place);
        return !(isLatin(before) && isLatin(after)) && !(Character.isDigit(before) && Character.isDigit(after));
    }

    private static boolean isLatin(char letter) {
        return Character.UnicodeScript.of(letter) == Character.UnicodeScript.LATIN;
    }
}
