package io.tandian.blog.review;

import io.tandian.common.api.ApiTime;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.moderation.OwnerAffected;
import io.tandian.platform.outbox.Outbox;
import java.time.Clock;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** What moderators did. An entry is never changed, and goes only with age. */
@Service
public class ModerationLog {

    private final LogMapper mapper;
    private final ModerationSettings settings;
    private final Outbox outbox;
    private final Clock clock;

    ModerationLog(LogMapper mapper, ModerationSettings settings, Outbox outbox, Clock clock) {
        this.mapper = mapper;
        this.settings = settings;
        this.outbox = outbox;
        this.clock = clock;
    }

    /** Call it in the transaction of the action, so that neither is stored without the other. */
    public void add(long moderatorId, ModeratorActed.Action action, String target, @Nullable String reason) {
        add(ModeratorActed.now(clock, moderatorId, action, target, reason));
    }

    /** The same for a decision about something of some users', who may get a notice of it. */
    public void add(
            long moderatorId,
            ModeratorActed.Action action,
            String target,
            @Nullable String reason,
            Set<Long> ownerIds,
            @Nullable Long postId) {
        ModeratorActed entry = ModeratorActed.now(clock, moderatorId, action, target, reason);
        add(entry);
        if (entry.concernsOwner()) {
            ownerIds.forEach(ownerId -> outbox.add(OwnerAffected.TYPE, new OwnerAffected(ownerId, postId, entry)));
        }
    }

    /** Returns false if the entry is there already. */
    public boolean add(ModeratorActed entry) {
        return mapper.insert(entry.id().toString(), entry) == 1;
    }

    /** Newest first. */
    public CursorPage<LogEntry> page(@Nullable String target, CursorQuery query) {
        return query.page(
                mapper.findBefore(target, query.keyOr(Long.MAX_VALUE), query.rowsToFetch()),
                LogMapper.Line::id,
                lines -> lines.stream()
                        .map(line -> new LogEntry(
                                line.id(),
                                ApiTime.of(line.time(), clock),
                                line.moderatorId(),
                                line.action(),
                                line.target(),
                                line.reason()))
                        .toList());
    }

    /** Returns how many went. */
    public int deleteExpired(int limit) {
        return mapper.deleteBefore(clock.millis() - settings.retention().toMillis(), limit);
    }
}
