package io.tandian.platform.search;

import cn.hutool.core.util.StrUtil;
import com.ibm.icu.text.BreakIterator;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * What a person typed, folded as the index is.
 *
 * @param key equals the key of an entry whose name is exactly this text
 * @param readings the ways to cut it into words. An entry must have every word of one of them
 */
public record SearchText(String key, Set<Set<String>> readings) {

    static final int MAX_LENGTH = 255;

    /** Keeps a query under Lucene's limit of clauses. */
    private static final int MAX_WORDS = 128;

    private static final Pattern RUN = Pattern.compile("\\p{IsHan}+|[^\\p{IsHan} ]+");
    private static final int SHORTEST_WORD = 2;

    /** Past these, a query is a sentence, and the dictionary's reading is the only one. */
    private static final int MAX_WORDS_OF_A_NAME = 6;

    private static final Pattern RUN_OF_A_NAME = Pattern.compile("\\p{IsHan}{4,10}");

    private static final String BRANCH_MARK = "店";

    /** A brand, a place and the mark. With fewer, as in 咖啡店, the mark is part of the word. */
    private static final int WORDS_OF_A_BRANCH = 3;

    public static SearchText of(String typed) {
        List<String> runs = RUN.matcher(Folding.words(typed))
                .results()
                .map(MatchResult::group)
                .toList();
        Set<String> words = wordsOf(runs.stream());
        if (words.size() > MAX_WORDS) {
            throw new ApiException(ErrorCode.TOO_MANY_SEARCH_WORDS, MAX_WORDS);
        }
        Set<Set<String>> readings = new HashSet<>(Set.of(words));
        if (words.size() <= MAX_WORDS_OF_A_NAME) {
            readings.addAll(withEachCutOfAName(runs));
            List<String> apart = withBranchMarkApart(runs);
            if (!apart.equals(runs)) {
                Stream.concat(Stream.of(wordsOf(apart.stream())), withEachCutOfAName(apart).stream())
                        .filter(reading -> reading.size() >= WORDS_OF_A_BRANCH)
                        .forEach(readings::add);
            }
        }
        return new SearchText(Folding.key(typed), readings);
    }

    List<String> words() {
        return readings.stream().flatMap(Set::stream).distinct().toList();
    }

    private static List<Set<String>> withEachCutOfAName(List<String> runs) {
        return runs.stream()
                .filter(RUN_OF_A_NAME.asMatchPredicate())
                .findFirst()
                .map(run -> withEachCutOf(run, runs))
                .orElse(List.of());
    }

    /** A district and a brand are often typed as one run, and the dictionary knows neither. */
    private static List<Set<String>> withEachCutOf(String run, List<String> runs) {
        List<Set<String>> readings = new ArrayList<>();
        for (int length = SHORTEST_WORD; length <= run.codePointCount(0, run.length()) - SHORTEST_WORD; length++) {
            int cut = run.offsetByCodePoints(0, length);
            Set<String> words = new HashSet<>(wordsOf(runs.stream().filter(other -> !other.equals(run))));
            words.addAll(List.of(run.substring(0, cut), run.substring(cut)));
            readings.add(words);
        }
        return readings;
    }

    /** People shorten a branch's name and keep its last character, so 星巴克 西溪店 must find 星巴克(西溪天堂店). */
    private static List<String> withBranchMarkApart(List<String> runs) {
        return runs.stream()
                .flatMap(run -> run.length() > SHORTEST_WORD && run.endsWith(BRANCH_MARK)
                        ? Stream.of(StrUtil.removeSuffix(run, BRANCH_MARK), BRANCH_MARK)
                        : Stream.of(run))
                .toList();
    }

    private static Set<String> wordsOf(Stream<String> runs) {
        return runs.flatMap(run ->
                        Character.isIdeographic(run.codePointAt(0)) ? chineseWords(run).stream() : Stream.of(run))
                .collect(Collectors.toSet());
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
