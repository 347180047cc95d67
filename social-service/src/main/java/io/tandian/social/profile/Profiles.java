package io.tandian.social.profile;

import static java.util.Objects.requireNonNullElse;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.TypedDate;
import io.tandian.common.blog.ImagePath;
import io.tandian.common.identity.Caller;
import io.tandian.common.moderation.Verdict;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.State;
import io.tandian.platform.userdata.Erasable;
import io.tandian.social.account.Accounts;
import io.tandian.social.avoidance.Avoidances;
import io.tandian.social.avoidance.Stance;
import io.tandian.social.follow.FollowTally;
import io.tandian.social.follow.Follows;
import io.tandian.social.post.PostCounts;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.annotation.Transactional;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.StringUtils;

@Service
class Profiles implements Erasable {

    private static final LocalDate EARLIEST_BIRTHDAY = LocalDate.of(1900, 1, 1);

    private final ProfileMapper mapper;
    private final ProfileTexts texts;
    private final ProfileScreening screening;
    private final Accounts accounts;
    private final Avoidances avoidances;
    private final Follows follows;
    private final PostCounts posts;
    private final Personalization personalization;
    private final TransactionTemplate transaction;
    private final Clock clock;

    Profiles(
            ProfileMapper mapper,
            ProfileTexts texts,
            ProfileScreening screening,
            Accounts accounts,
            Avoidances avoidances,
            Follows follows,
            PostCounts posts,
            Personalization personalization,
            TransactionTemplate transaction,
            Clock clock) {
        this.mapper = mapper;
        this.texts = texts;
        this.screening = screening;
        this.accounts = accounts;
        this.avoidances = avoidances;
        this.follows = follows;
        this.posts = posts;
        this.personalization = personalization;
        this.transaction = transaction;
        this.clock = clock;
    }

    UserInfo info(Reader reader, long userId) {
        Stance stance = avoidances.stance(reader, userId);
        accounts.card(reader, userId, stance.forProfileOf(userId));
        ProfileRow row = requireNonNullElse(mapper.selectById(userId), new ProfileRow());
        FollowTally tally = follows.tally(userId);
        boolean own = reader.id() == userId;
        StoredText stored = texts.get(userId);
        boolean blank = stored.accepted().hidden();
        Optional<StoredText> told = Optional.of(stored).filter(text -> reader.isOwnerOrModerator(userId));
        return new UserInfo(
                userId,
                blank ? null : row.city,
                blank ? null : row.introduce,
                row.gender,
                own || !row.hideBirthday ? row.birthday : null,
                own ? row.hideBirthday : null,
                own ? row.personalized : null,
                tally.fans(),
                tally.followees(),
                posts.of(userId).orElse(null),
                told.map(StoredText::state).orElse(null),
                told.map(StoredText::reason).orElse(null),
                told.filter(text -> text.state() != State.LIVE)
                        .map(StoredText::latest)
                        .orElse(null),
                told.map(text -> text.latestVersion().number()).orElse(null),
                stance.blocking(),
                stance.muting());
    }

    /** Screening is too slow to hold a lock for. So if another edit lands meanwhile, this one is screened again on top of it. */
    void change(Caller caller, ProfileChange change) {
        Boolean gender = change.parsedGender();
        LocalDate birthday = StringUtils.hasLength(change.birthday())
                ? TypedDate.parse("birthday", change.birthday(), EARLIEST_BIRTHDAY, LocalDate.now(clock))
                : null;
        long userId = caller.id();
        boolean stored = false;
        while (!stored) {
            StoredText before = texts.get(userId);
            ProfileText after = change.appliedTo(before.latest(), checkedIcon(userId, before.latest(), change.icon()));
            Verdict verdict = after.equals(before.latest())
                    ? null
                    : screening.admit(caller, before.latest(), after, before.state() == State.LIVE);
            stored = transaction.execute(status -> {
                accounts.lockCard(userId);
                if (verdict != null) {
                    if (!texts.get(userId).equals(before)) {
                        return false;
                    }
                    texts.submit(before, after, verdict);
                }
                storeDetails(userId, change, gender, birthday);
                return true;
            });
        }
    }

    @Override
    @Transactional
    public boolean eraseSome(long userId) {
        texts.erase(userId);
        personalization.set(userId, true);
        mapper.deleteById(userId);
        return false;
    }

    private void storeDetails(
            long userId, ProfileChange change, @Nullable Boolean gender, @Nullable LocalDate birthday) {
        mapper.merge(userId, gender, birthday, change.hideBirthday());
        if (change.personalized() != null) {
            personalization.set(userId, change.personalized());
        }
        Set<ClearableField> cleared = change.cleared();
        if (!cleared.isEmpty()) {
            mapper.clear(userId, cleared.contains(ClearableField.GENDER), cleared.contains(ClearableField.BIRTHDAY));
        }
    }

    /** A form may send back the icon that it was given, wherever that came from. */
    private @Nullable String checkedIcon(long userId, ProfileText before, @Nullable String icon) {
        if (!StringUtils.hasLength(icon)
                || icon.equals(before.icon())
                || icon.equals(accounts.card(new Reader(userId), userId).icon())) {
            return icon;
        }
        ImagePath path = ImagePath.parseOwn("icon", icon, userId);
        if (!path.isKept()) {
            throw new ApiException(ErrorCode.IMAGE_NOT_KEPT, "icon");
        }
        return path.servedPath();
    }
}
