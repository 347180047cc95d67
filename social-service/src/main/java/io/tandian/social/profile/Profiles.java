package io.tandian.social.profile;

import static java.util.Objects.requireNonNullElse;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.TypedDate;
import io.tandian.common.blog.ImagePath;
import io.tandian.common.visibility.Reader;
import io.tandian.social.account.Accounts;
import io.tandian.social.follow.FollowTally;
import io.tandian.social.follow.Follows;
import io.tandian.social.post.PostCounts;
import java.time.Clock;
import java.time.LocalDate;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;
import org.springframework.util.StringUtils;

@Service
class Profiles {

    private static final LocalDate EARLIEST_BIRTHDAY = LocalDate.of(1900, 1, 1);

    private final ProfileMapper mapper;
    private final Accounts accounts;
    private final Follows follows;
    private final PostCounts posts;
    private final Personalization personalization;
    private final TransactionTemplate transaction;
    private final Clock clock;

    Profiles(
            ProfileMapper mapper,
            Accounts accounts,
            Follows follows,
            PostCounts posts,
            Personalization personalization,
            TransactionTemplate transaction,
            Clock clock) {
        this.mapper = mapper;
        this.accounts = accounts;
        this.follows = follows;
        this.posts = posts;
        this.personalization = personalization;
        this.transaction = transaction;
        this.clock = clock;
    }

    UserInfo info(Reader reader, long userId) {
        accounts.requireVisible(reader, userId);
        ProfileRow row = requireNonNullElse(mapper.selectById(userId), new ProfileRow());
        FollowTally tally = follows.tally(userId);
        boolean own = reader.id() == userId;
        return new UserInfo(
                userId,
                row.city,
                row.introduce,
                row.gender,
                own || !row.hideBirthday ? row.birthday : null,
                own ? row.hideBirthday : null,
                own ? row.personalized : null,
                tally.fans(),
                tally.followees(),
                posts.of(userId).orElse(null));
    }

    void change(long userId, ProfileChange change) {
        Set<ClearableField> cleared = change.cleared();
        String icon = cleared.contains(ClearableField.ICON) ? "" : checkedIcon(userId, change.icon());
        Boolean gender = change.parsedGender();
        LocalDate birthday = StringUtils.hasLength(change.birthday())
                ? TypedDate.parse("birthday", change.birthday(), EARLIEST_BIRTHDAY, LocalDate.now(clock))
                : null;
        transaction.executeWithoutResult(status -> {
            accounts.changeCard(userId, change.nickName(), icon);
            mapper.merge(userId, change.city(), change.introduce(), gender, birthday, change.hideBirthday());
            if (change.personalized() != null) {
                personalization.set(userId, change.personalized());
            }
            if (!cleared.isEmpty()) {
                mapper.clear(
                        userId,
                        cleared.contains(ClearableField.CITY),
                        cleared.contains(ClearableField.INTRODUCE),
                        cleared.contains(ClearableField.GENDER),
                        cleared.contains(ClearableField.BIRTHDAY));
            }
        });
    }

    /** A form may send back the icon that it was given, wherever that came from. */
    private @Nullable String checkedIcon(long userId, @Nullable String icon) {
        if (!StringUtils.hasLength(icon)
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
