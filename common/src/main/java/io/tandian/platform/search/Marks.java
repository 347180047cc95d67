package io.tandian.platform.search;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Finds the words of a query in a result's own spelling, which a client could not: it may be in another script. */
final class Marks {

    /** More than a card shows. */
    private static final int SEARCHED_CHARACTERS = 200;

    private static final LoadingCache<Integer, String> FOLDED = Caffeine.newBuilder()
            .maximumSize(20_000)
            .build(character ->
                    Folding.words("a" + Character.toString(character) + "a").replaceAll("^a|a$", ""));

    private Marks() {}

    static Set<String> in(String text, List<String> words) {
        StringBuilder folded = new StringBuilder();
        List<Integer> origins = new ArrayList<>();
        for (int at = 0; at < Math.min(text.length(), SEARCHED_CHARACTERS); at = text.offsetByCodePoints(at, 1)) {
            folded.append(FOLDED.get(text.codePointAt(at)));
            origins.addAll(Collections.nCopies(folded.length() - origins.size(), at));
        }
        String letters = folded.toString();
        Set<String> marks = new HashSet<>();
        for (String word : words) {
            for (int at = indexOf(letters, word, 0); at >= 0; at = indexOf(letters, word, at + word.length())) {
                marks.add(text.substring(
                        origins.get(at), text.offsetByCodePoints(origins.get(at + word.length() - 1), 1)));
            }
        }
        return marks;
    }

    /** Where a word next matches in folded text: Chinese anywhere, and any other at the start of a word. */
    static int indexOf(String folded, String word, int from) {
        int at = folded.indexOf(word, from);
        while (at > 0 && isWithinWord(folded.codePointBefore(at)) && isWithinWord(word.codePointAt(0))) {
            at = folded.indexOf(word, at + 1);
        }
        return at;
    }

    private static boolean isWithinWord(int character) {
        return character != ' ' && !Character.isIdeographic(character);
    }
}
