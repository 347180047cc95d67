package io.tandian.platform.screening;

import io.tandian.common.moderation.Content;
import io.tandian.common.moderation.Verdict;
import io.tandian.common.moderation.Words;
import io.tandian.platform.load.Share;
import io.tandian.platform.text.FoldedText;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** One replica's matchers for the operator's lists. Each use looks at the lists' version, so a change applies at once. */
public final class WordScreen {

    private record Loaded(long version, WordMatcher hold, WordMatcher refuse) {}

    private final LongSupplier currentVersion;
    private final Supplier<Words> currentWords;

    /** A new list is folded once, while the other requests wait. */
    private final Share loading = new Share("loading words", 1, 128);

    private volatile @Nullable Loaded loaded;

    public WordScreen(LongSupplier currentVersion, Supplier<Words> currentWords) {
        this.currentVersion = currentVersion;
        this.currentWords = currentWords;
    }

    /** The cause of a refusal is the field's name, and of a hold the entry that matched. */
    public Verdict judge(Content content) {
        return judge(content, current());
    }

    /** By the lists as they were last known, for when their owner does not answer. Nothing if they never were. */
    public Optional<Verdict> judgeByLastKnown(Content content) {
        return Optional.ofNullable(loaded).map(lists -> judge(content, lists));
    }

    private static Verdict judge(Content content, Loaded lists) {
        if (lists.hold().isEmpty() && lists.refuse().isEmpty()) {
            return Verdict.PASS;
        }
        Map<String, FoldedText> texts = new LinkedHashMap<>();
        content.texts().forEach((field, text) -> texts.put(field, FoldedText.of(text)));
        for (Map.Entry<String, FoldedText> text : texts.entrySet()) {
            if (lists.refuse().find(text.getValue()).isPresent()) {
                return new Verdict(Verdict.Kind.REFUSE, text.getKey());
            }
        }
        return texts.values().stream()
                .flatMap(text -> lists.hold().find(text).stream())
                .findFirst()
                .map(entry -> new Verdict(Verdict.Kind.HOLD, entry))
                .orElse(Verdict.PASS);
    }

    private Loaded current() {
        long version = currentVersion.getAsLong();
        Loaded known = loaded;
        return known != null && known.version() >= version ? known : loading.run(() -> load(version));
    }

    /** The words are read after their version, so they are at least as new. */
    private Loaded load(long version) {
        Loaded known = loaded;
        if (known == null || known.version() < version) {
            Words words = version == 0 ? Words.NONE : currentWords.get();
            known = new Loaded(version, new WordMatcher(words.hold()), new WordMatcher(words.refuse()));
            loaded = known;
        }
        return known;
    }
}
