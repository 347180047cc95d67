package io.tandian.platform.search;

import static java.util.stream.Collectors.toMap;

import com.ibm.icu.text.Transliterator;
import io.tandian.platform.text.FoldedText;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;

/** How a Chinese name may be typed in Latin letters. */
final class Pinyin {

    private static final Transliterator LATIN = Transliterator.getInstance("Han-Latin");
    private static final Map<String, String> SYLLABLES = new ConcurrentHashMap<>();
    private static final Pattern PART = Pattern.compile("(\\p{IsHan})|[a-z0-9]+");
    private static final int MAX_PARTS = 16;

    /** ICU gives a character's commonest reading, and ü as u. In the names of shops and cities these are usual too. */
    private static final Map<String, String> SECOND_READINGS = Arrays.stream(
                    "长chang 重chong 厦xia 行hang 乐yue 都du 藏zang 调tiao 朝zhao 曾zeng 单shan 茄qie 地di 绿lv 旅lv 驴lv 吕lv 律lv 女nv"
                            .split(" "))
            .collect(toMap(entry -> entry.substring(0, 1), entry -> entry.substring(1)));

    private Pinyin() {}

    /** The name in full and by its initials, from each of its syllables on. A query is the beginning of one of these. */
    static Set<String> spellingsOf(String name) {
        List<String> parts = PART.matcher(Folding.words(name))
                .results()
                .limit(MAX_PARTS)
                .map(part -> part.group())
                .toList();
        Set<String> spellings = new HashSet<>();
        for (Map<String, String> preferred : List.of(Map.<String, String>of(), SECOND_READINGS)) {
            StringBuilder full = new StringBuilder();
            StringBuilder initials = new StringBuilder();
            for (int i = parts.size() - 1; i >= 0; i--) {
                String part = parts.get(i);
                boolean chinese = Character.isIdeographic(part.codePointAt(0));
                String sound = chinese ? preferred.getOrDefault(part, syllableOf(part)) : part;
                spellings.add(full.insert(0, sound).toString());
                spellings.add(initials.insert(0, chinese ? sound.substring(0, 1) : sound)
                        .toString());
            }
        }
        return spellings;
    }

    private static String syllableOf(String character) {
        return SYLLABLES.computeIfAbsent(
                character, each -> FoldedText.of(LATIN.transliterate(each)).letters());
    }
}
