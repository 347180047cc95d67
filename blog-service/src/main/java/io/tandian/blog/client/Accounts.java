package io.tandian.blog.client;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.identity.Moderator;
import io.tandian.common.moderation.AccountChanged;
import io.tandian.common.moderation.Banning;
import io.tandian.common.moderation.Hiding;
import io.tandian.common.moderation.Target;
import io.tandian.platform.peer.PeerRefusedException;
import java.util.function.Supplier;
import org.springframework.stereotype.Component;

/** Users' accounts, as moderation needs them. Unlike a page of posts, it cannot do without social-service. */
@Component
public class Accounts {

    private final AccountClient social;

    Accounts(AccountClient social) {
        this.social = social;
    }

    public AccountChanged describe(long userId) {
        return about(userId, () -> social.describe(userId));
    }

    /** Refuses a moderator who is no admin, if the user is an admin or a moderator. */
    public void requireSubjectTo(Moderator moderator, long userId) {
        if (!moderator.admin()) {
            about(userId, () -> {
                social.requireSubject(userId, moderator);
                return userId;
            });
        }
    }

    public AccountChanged setHidden(long userId, Hiding hiding) {
        return about(userId, () -> social.setHidden(userId, hiding));
    }

    public AccountChanged setBanned(long userId, Banning banning) {
        return about(userId, () -> social.setBanned(userId, banning));
    }

    private <T> T about(long userId, Supplier<T> call) {
        try {
            return call.get();
        } catch (PeerRefusedException refusal) {
            throw switch (refusal.code().orElse(ErrorCode.UNAVAILABLE)) {
                case USER_NOT_FOUND -> Target.user(userId).notFound();
                case STAFF_PROTECTED -> new ApiException(ErrorCode.STAFF_PROTECTED);
                case VERSION_CHANGED ->
                    new ApiException(
                            ErrorCode.VERSION_CHANGED,
                            social.describe(userId).latest().number());
                default -> refusal;
            };
        }
    }
}
