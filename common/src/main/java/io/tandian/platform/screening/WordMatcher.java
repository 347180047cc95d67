package io.tandian.platform.screening;

import com.ibm.icu.util.BytesTrie;
import com.ibm.icu.util.CharsTrie;
import com.ibm.icu.util.CharsTrieBuilder;
import com.ibm.icu.util.StringTrieBuilder;
import io.tandian.platform.text.FoldedText;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Finds any entry of a list in a text, however either is disguised; see {@link FoldedText}. Safe for many threads. */
public final class WordMatcher {

    private final List<String> entries;

    /** ICU's dictionary trie, from each folded entry to its place in the list. It takes a few bytes for each letter. */
    private final CharSequence trie;

    public WordMatcher(List<String> entries) {
        this.entries = entries;
        Set<String> added = new HashSet<>(Set.of(""));
        CharsTrieBuilder builder = new CharsTrieBuilder();
        for (int i = 0; i < entries.size(); i++) {
            String folded = FoldedText.of(entries.get(i)).letters();
            if (added.add(folded)) {
                builder.add(folded, i);
            }
        }
        this.trie = added.size() == 1
                ? ""
                : builder.buildCharSequence(StringTrieBuilder.Option.FAST).toString();
    }

    /** An entry with no letter or digit would be folded to nothing. */
    public static boolean canMatch(String entry) {
        return !FoldedText.of(entry).letters().isEmpty();
    }

    boolean isEmpty() {
        return trie.isEmpty();
    }

    /** The entry that comes first in the text, as it stands in the list. */
    public Optional<String> find(String text) {
        return find(FoldedText.of(text));
    }

    Optional<String> find(FoldedText folded) {
        if (trie.isEmpty()) {
            return Optional.empty();
        }
        String letters = folded.letters();
        CharsTrie walk = new CharsTrie(trie, 0);
        for (int start = 0; start < letters.length(); start++) {
            walk.reset();
            boolean mayGoOn = folded.isBoundary(start);
            for (int end = start + 1; mayGoOn && end <= letters.length(); end++) {
                BytesTrie.Result step = walk.next(letters.charAt(end - 1));
                if (step.hasValue() && folded.isBoundary(end)) {
                    return Optional.of(entries.get(walk.getValue()));
                }
                mayGoOn = step.hasNext();
            }
        }
        return Optional.empty();
    }
}
