package io.tandian.social.noticelist;

import io.tandian.common.api.ApiTime;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.moderation.Target;
import io.tandian.common.notice.Unread;
import io.tandian.common.social.ListedUser;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.social.account.Accounts;
import io.tandian.social.follow.FollowLists;
import io.tandian.social.notice.NoticeAdded;
import io.tandian.social.notice.NoticeKey;
import io.tandian.social.notice.NoticeKind;
import java.time.Clock;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.PlatformTransactionManager;
import org.springframework.transaction.TransactionDefinition;
import org.springframework.transaction.support.TransactionTemplate;

/** A user's list and unread number. Both come from one query, so they always agree. */
@Service
class NoticeLists {

    private static final List<NoticeKind> ALL_KINDS = List.of(NoticeKind.values());
    private static final int ACTORS_SHOWN = 3;
    private static final int MAX_UNREAD = 100;

    /** A gateway makes one call at a time, so a long one would hold up all its streams. */
    private static final Duration BATCH_TIME = Duration.ofMillis(200);

    /** A notice as MySQL has it, with its latest acts first. */
    private record Loaded(List<NoticeListMapper.Shown> acts, long count, boolean read) {

        NoticeListMapper.Shown latest() {
            return acts.get(0);
        }
    }

    private final NoticeListMapper mapper;
    private final Accounts accounts;
    private final FollowLists follows;
    private final TransactionTemplate snapshot;
    private final Clock clock;

    NoticeLists(
            NoticeListMapper mapper,
            Accounts accounts,
            FollowLists follows,
            PlatformTransactionManager transactions,
            Clock clock) {
        this.mapper = mapper;
        this.accounts = accounts;
        this.follows = follows;
        this.snapshot = new TransactionTemplate(transactions);
        this.snapshot.setIsolationLevel(TransactionDefinition.ISOLATION_REPEATABLE_READ);
        this.snapshot.setReadOnly(true);
        this.clock = clock;
    }

    CursorPage<Notice> page(long userId, @Nullable NoticeKind kind, CursorQuery query) {
        List<NoticeKind> kinds = kind == null ? ALL_KINDS : List.of(kind);
        CursorPage<Loaded> page = snapshot.execute(status -> query.page(
                mapper.findHeads(userId, kinds, 0, query.keyOr(Long.MAX_VALUE), query.rowsToFetch()),
                NoticeListMapper.Head::id,
                heads -> load(userId, heads)));
        return new CursorPage<>(view(userId, page.list()), page.cursor());
    }

    /** Nothing if the new acts are out of sight, or if the notice has moved on and a later event will tell of it. */
    Optional<Notice> find(NoticeAdded event) {
        long userId = event.key().userId();
        List<Loaded> found = snapshot.execute(status -> load(
                userId,
                mapper.findHeads(userId, List.of(event.key().kind()), event.firstId() - 1, event.lastId() + 1, 1)));
        return view(userId, found).stream().findFirst();
    }

    int unread(long userId) {
        return unread(boxOf(userId));
    }

    /** For the users whose revision is not the one given. */
    Unread.Batch unreadIfChanged(Map<Long, Long> knownRevisions) {
        long end = System.nanoTime() + BATCH_TIME.toNanos();
        // A revision is read before its number, so the number is at least as new.
        Map<Long, NoticeListMapper.Box> boxes = mapper.findBoxes(knownRevisions.keySet()).stream()
                .collect(Collectors.toMap(NoticeListMapper.Box::userId, box -> box));
        List<Unread> numbers = new ArrayList<>();
        for (Map.Entry<Long, Long> known : knownRevisions.entrySet()) {
            NoticeListMapper.Box box = boxes.getOrDefault(known.getKey(), emptyBox(known.getKey()));
            if (box.revision() != known.getValue()) {
                if (!numbers.isEmpty() && System.nanoTime() - end > 0) {
                    return new Unread.Batch(numbers, false);
                }
                numbers.add(new Unread(box.userId(), box.revision(), unread(box)));
            }
        }
        return new Unread.Batch(numbers, true);
    }

    private int unread(NoticeListMapper.Box box) {
        return box.lastId() == box.readThrough()
                ? 0
                : mapper.findHeads(box.userId(), ALL_KINDS, box.readThrough(), Long.MAX_VALUE, MAX_UNREAD)
                        .size();
    }

    private List<Loaded> load(long userId, List<NoticeListMapper.Head> heads) {
        if (heads.isEmpty()) {
            return List.of();
        }
        long readThrough = boxOf(userId).readThrough();
        Map<NoticeKey, List<NoticeListMapper.Shown>> acts = mapper.findLatestActs(userId, heads, ACTORS_SHOWN).stream()
                .sorted(Comparator.comparingLong(NoticeListMapper.Shown::id).reversed())
                .collect(Collectors.groupingBy(act -> new NoticeKey(userId, act.kind(), act.subject())));
        List<NoticeListMapper.Head> withSeveralActs =
                heads.stream().filter(head -> head.standing() > 1).toList();
        Map<NoticeKey, Long> unseen = withSeveralActs.isEmpty()
                ? Map.of()
                : mapper.countOutOfSight(userId, withSeveralActs).stream()
                        .collect(Collectors.toMap(
                                count -> new NoticeKey(userId, count.kind(), count.subject()),
                                NoticeListMapper.OutOfSight::acts));
        return heads.stream()
                .map(head -> {
                    NoticeKey key = new NoticeKey(userId, head.kind(), head.subject());
                    return new Loaded(
                            Objects.requireNonNull(acts.get(key)),
                            head.standing() - unseen.getOrDefault(key, 0L),
                            head.id() <= readThrough);
                })
                .toList();
    }

    private List<Notice> view(long userId, List<Loaded> notices) {
        List<Long> actorIds = notices.stream()
                .flatMap(notice -> notice.acts().stream())
                .filter(act -> act.kind() != NoticeKind.MODERATION)
                .map(NoticeListMapper.Shown::actorId)
                .distinct()
                .toList();
        Map<Long, ListedUser> users = ListedUser.listOf(
                        new Reader(userId), Avoided.NONE, accounts.cards(actorIds), follows.relations(userId, actorIds))
                .stream()
                .collect(Collectors.toMap(ListedUser::id, user -> user));
        return notices.stream().map(notice -> view(notice, users)).toList();
    }

    private Notice view(Loaded notice, Map<Long, ListedUser> users) {
        NoticeListMapper.Shown latest = notice.latest();
        return new Notice(
                latest.id(),
                latest.kind(),
                notice.acts().stream()
                        .map(act -> users.get(act.actorId()))
                        .filter(Objects::nonNull)
                        .toList(),
                latest.kind() == NoticeKind.MODERATION ? 0 : notice.count(),
                latest.postId(),
                commentOf(latest),
                latest.text(),
                ApiTime.of(latest.time(), clock),
                notice.read(),
                latest.action(),
                latest.target());
    }

    private static @Nullable Long commentOf(NoticeListMapper.Shown act) {
        if (act.kind() == NoticeKind.COMMENT || act.kind() == NoticeKind.REPLY) {
            return act.subject();
        }
        return act.postId() == null
                ? null
                : Optional.ofNullable(act.target())
                        .map(Target::parse)
                        .filter(target -> target.kind() == Target.Kind.COMMENT)
                        .map(Target::id)
                        .orElse(null);
    }

    private NoticeListMapper.Box boxOf(long userId) {
        return mapper.findBoxes(List.of(userId)).stream().findFirst().orElse(emptyBox(userId));
    }

    private static NoticeListMapper.Box emptyBox(long userId) {
        return new NoticeListMapper.Box(userId, 0, 0, 0);
    }
}
