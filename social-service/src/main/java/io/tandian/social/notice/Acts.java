package io.tandian.social.notice;

import io.tandian.platform.failure.FailureLog;
import io.tandian.platform.outbox.Outbox;
import io.tandian.platform.userdata.Erasable;
import io.tandian.platform.userdata.ErasedUsers;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.springframework.scheduling.annotation.Scheduled;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Stores acts, whatever the order and the number of the events about them. Who is out of sight is left to the reading. */
@Service
class Acts implements Erasable {

    private static final FailureLog failures = FailureLog.forRetries(Acts.class);
    private static final Duration KEPT = Duration.ofDays(90);

    /** The version of an act that this service sees happen, and that therefore always comes in order. */
    static final long IN_ORDER = 0;

    private final ActMapper mapper;
    private final BoxMapper boxMapper;
    private final NoticeBoxes boxes;
    private final ErasedUsers erased;
    private final Outbox outbox;
    private final TransactionTemplate transaction;
    private final boolean hasWebhook;
    private final Clock clock;

    Acts(
            ActMapper mapper,
            BoxMapper boxMapper,
            NoticeBoxes boxes,
            ErasedUsers erased,
            Outbox outbox,
            TransactionTemplate transaction,
            NoticeSettings settings,
            Clock clock) {
        this.mapper = mapper;
        this.boxMapper = boxMapper;
        this.boxes = boxes;
        this.erased = erased;
        this.outbox = outbox;
        this.transaction = transaction;
        this.hasWebhook = !settings.webhookUrl().isEmpty();
        this.clock = clock;
    }

    /** {@code standsByActor} says for each actor whether their act now stands. A user's own is left out. */
    void record(NoticeKey key, Map<Long, Boolean> standsByActor, ActDetails details) {
        Map<Long, Boolean> changes = new LinkedHashMap<>(standsByActor);
        changes.remove(key.userId());
        if (changes.isEmpty() || details.time() < clock.millis() - KEPT.toMillis()) {
            return;
        }
        Set<Long> gone = erased.among(Stream.concat(Stream.of(key.userId()), changes.keySet().stream())
                .toList());
        changes.keySet().removeAll(gone);
        if (!changes.isEmpty() && !gone.contains(key.userId())) {
            transaction.executeWithoutResult(status -> apply(key, changes, details));
        }
    }

    /** They are out of sight already. This spares each read the passing over of them. */
    void forgetCommentsOn(long authorId, long deletedPostId) {
        removeAll(() -> mapper.findCommentsOn(authorId, deletedPostId, MANY));
    }

    /** Safe on several replicas at once. */
    @Scheduled(initialDelay = 1, fixedDelay = 1, timeUnit = TimeUnit.MINUTES)
    void forgetOld() {
        try {
            removeAll(() -> mapper.findOlder(clock.millis() - KEPT.toMillis(), MANY));
        } catch (RuntimeException e) {
            failures.warn(e, "Old notices are deleted later");
        }
    }

    @Override
    public boolean eraseSome(long userId) {
        List<ActMapper.Found> done = mapper.findBy(userId, FEW);
        remove(done);
        boxMapper.delete(userId);
        return done.size() == FEW
                || mapper.deleteAllFor(userId, MANY) == MANY
                || mapper.deleteGroupsFor(userId, MANY) == MANY;
    }

    private void apply(NoticeKey key, Map<Long, Boolean> changes, ActDetails details) {
        boxes.lockAndSignal(key.userId());
        Map<Long, ActMapper.Act> stored = mapper.find(key, changes.keySet()).stream()
                .collect(Collectors.toMap(ActMapper.Act::actorId, act -> act));
        long firstId = boxMapper.lastId(key.userId()) + 1;
        long nextId = firstId;
        long standing = 0;
        List<ActMapper.Act> acts = new ArrayList<>();
        for (Map.Entry<Long, Boolean> change : changes.entrySet()) {
            ActMapper.Act before =
                    stored.getOrDefault(change.getKey(), new ActMapper.Act(change.getKey(), 0, false, 0));
            if (before.version() <= details.version()) {
                boolean stands = change.getValue();
                acts.add(new ActMapper.Act(
                        before.actorId(),
                        stands && before.id() == 0 ? nextId++ : before.id(),
                        stands,
                        details.version()));
                standing += Boolean.compare(stands, before.stands());
            }
        }
        if (acts.isEmpty()) {
            return;
        }
        mapper.store(key, acts, details);
        if (key.kind().isShared() && acts.stream().anyMatch(act -> act.id() > 0)) {
            count(
                    key,
                    standing,
                    acts.stream().mapToLong(ActMapper.Act::id).max().orElseThrow());
        }
        if (nextId > firstId) {
            boxMapper.setLastId(key.userId(), nextId - 1);
            if (hasWebhook) {
                outbox.add(NoticeAdded.TYPE, new NoticeAdded(key, firstId, nextId - 1));
            }
        }
    }

    private void removeAll(Supplier<List<ActMapper.Found>> nextBatch) {
        List<ActMapper.Found> batch;
        do {
            batch = nextBatch.get();
            remove(batch);
        } while (batch.size() == MANY);
    }

    private void remove(List<ActMapper.Found> acts) {
        acts.stream()
                .collect(Collectors.groupingBy(
                        ActMapper.Found::key, Collectors.mapping(ActMapper.Found::actorId, Collectors.toList())))
                .forEach((key, actorIds) -> transaction.executeWithoutResult(status -> {
                    boxes.lockAndSignal(key.userId());
                    if (key.kind().isShared()) {
                        count(
                                key,
                                -mapper.find(key, actorIds).stream()
                                        .filter(ActMapper.Act::stands)
                                        .count(),
                                0);
                    }
                    mapper.delete(key, actorIds);
                }));
    }

    private void count(NoticeKey key, long change, long lastId) {
        mapper.count(key, change, lastId);
        if (change <= 0) {
            mapper.deleteGroupIfEmpty(key);
        }
    }
}
