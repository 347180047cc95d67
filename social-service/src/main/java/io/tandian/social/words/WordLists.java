package io.tandian.social.words;

import cn.hutool.core.util.StrUtil;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.Require;
import io.tandian.common.identity.Moderator;
import io.tandian.common.moderation.Content;
import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.moderation.Verdict;
import io.tandian.common.moderation.Words;
import io.tandian.platform.outbox.Outbox;
import io.tandian.platform.redis.IndexGuard;
import io.tandian.platform.redis.ValueCache;
import io.tandian.platform.screening.WordMatcher;
import io.tandian.platform.screening.WordScreen;
import java.time.Clock;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;
import tools.jackson.databind.json.JsonMapper;

@Service
public class WordLists {

    private static final int MAX_ENTRIES = 50_000;
    private static final int MAX_LENGTH = 100;

    private final WordScreen screen = new WordScreen(this::version, this::get);
    private final WordMapper mapper;
    private final ValueCache cache;
    private final IndexGuard guard;
    private final Outbox outbox;
    private final TransactionTemplate transaction;
    private final JsonMapper json;
    private final Clock clock;

    WordLists(
            WordMapper mapper,
            ValueCache cache,
            IndexGuard guard,
            Outbox outbox,
            TransactionTemplate transaction,
            JsonMapper json,
            Clock clock) {
        this.mapper = mapper;
        this.cache = cache;
        this.guard = guard;
        this.outbox = outbox;
        this.transaction = transaction;
        this.json = json;
        this.clock = clock;
    }

    public Verdict judge(Content content) {
        return screen.judge(content);
    }

    /** Also publishes it, so that blog-service need not ask again. */
    long version() {
        return cache.get(Words.VERSION_KEY, Words.ID, mapper::version);
    }

    Words get() {
        WordMapper.Lists lists = mapper.lists();
        return new Words(
                List.of(json.readValue(lists.hold(), String[].class)),
                List.of(json.readValue(lists.refuse(), String[].class)));
    }

    void replace(Moderator admin, Words typed) {
        List<String> hold = tidy("hold", typed.hold());
        List<String> refuse = tidy("refuse", typed.refuse());
        if (hold.size() + refuse.size() > MAX_ENTRIES) {
            throw new ApiException(ErrorCode.TOO_MANY_WORDS, MAX_ENTRIES);
        }
        transaction.executeWithoutResult(status -> {
            guard.changing(Words.VERSION_KEY.name(Words.ID));
            mapper.replace(new WordMapper.Lists(json.writeValueAsString(hold), json.writeValueAsString(refuse)));
            outbox.add(
                    ModeratorActed.TYPE,
                    ModeratorActed.now(
                            clock,
                            admin.id(),
                            ModeratorActed.Action.SET_WORDS,
                            "words",
                            "hold: %d, refuse: %d".formatted(hold.size(), refuse.size())));
        });
    }

    /** Without the blank lines, repeats and stray spaces of a list that was pasted together. */
    private static List<String> tidy(String field, @Nullable List<String> typed) {
        Set<String> entries = new LinkedHashSet<>();
        int number = 0;
        for (String line : Require.present(field, typed)) {
            number++;
            String entry = StrUtil.trimToEmpty(line);
            if (entry.isEmpty()) {
                continue;
            }
            Require.optionalText(field + "[" + number + "]", entry, MAX_LENGTH);
            if (!WordMatcher.canMatch(entry)) {
                throw new ApiException(ErrorCode.WORD_EMPTY, field, number);
            }
            entries.add(entry);
        }
        return List.copyOf(entries);
    }
}
