package io.tandian.platform.search;

import com.ibm.icu.text.BreakIterator;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a person typed, folded as the index is.
 *
 * @param key equals the key of an entry whose name is exactly this text
 * @param words each must match
 */
public record SearchText(String key, List<String> words) {

    static final int MAX_LENGTH = 255;

    /** Keeps a query under Lucene's limit of clauses. */
    private static final int MAX_WORDS = 128;

    private static final Pattern RUN = Pattern.compile("(\\p{IsHan}+)|[^\\p{IsHan} ]+");
    private static final int SHORTEST_WORD = 2;

    public static SearchText of(String typed) {
        List<String> words = RUN.matcher(Folding.words(typed))
                .results()
                .flatMap(run -> run.group(1) == null ? Stream.of(run.group()) : chineseWords(run.group()).stream())
                .distinct()
                .toList();
        if (words.size() > MAX_WORDS) {
            throw new ApiException(ErrorCode.TOO_MANY_SEARCH_WORDS, MAX_WORDS);
        }
        return new SearchText(Folding.key(typed), words);
    }

    /**
     * Chinese is typed without spaces, so ICU's dictionary finds the words. It gives a name that it does not know as single
     * characters, which would match almost anything, so those stay joined to each other or to a neighbour.
     */
    private static List<String> chineseWords(String run) {
        BreakIterator breaks = BreakIterator.getWordInstance(Locale.CHINESE);
        breaks.setText(run);
        List<Integer> cuts = new ArrayList<>(List.of(0));
        for (int start = 0, end = breaks.next(); end != BreakIterator.DONE; start = end, end = breaks.next()) {
            if (run.codePointCount(start, end) >= SHORTEST_WORD) {
                cuts.add(start);
                cuts.add(end);
            }
        }
        List<String> words = new ArrayList<>();
        int start = 0;
        for (int i = 0; i < cuts.size(); i++) {
            int cut = cuts.get(i);
            int next = cuts.stream()
                    .skip(i)
                    .filter(later -> later > cut)
                    .findFirst()
                    .orElse(run.length());
            if (run.codePointCount(start, cut) >= SHORTEST_WORD && run.codePointCount(cut, next) >= SHORTEST_WORD) {
                words.add(run.substring(start, cut));
                start = cut;
            }
        }
        words.add(run.substring(start));
        return words;
    }
}
