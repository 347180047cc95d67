package io.tandian.social.account;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import io.tandian.common.api.OneLine;
import io.tandian.common.identity.Moderator;
import io.tandian.common.social.UserCard;
import org.jspecify.annotations.Nullable;

/**
 * An account as MySQL has it now.
 *
 * @param phone empty once the account is erased
 * @param moderator whether an admin has named the user; an admin is a moderator without this
 * @param loginsEnded whether all the user's logins were ever ended at once
 * @param hidden whether others see the name and the icon as blank
 * @param bannedUntil null if the user is banned for good, or not at all
 * @param leaving whether the user has asked for deletion, which stays true after it
 * @param eraseAt when the wait for that ends, while it lasts
 */
public record Account(
        long id,
        String phone,
        String nickName,
        String icon,
        long createdAt,
        boolean moderator,
        boolean loginsEnded,
        boolean hidden,
        boolean banned,
        @Nullable String banReason,
        @Nullable Long bannedUntil,
        boolean leaving,
        @Nullable Long eraseAt) {

    /** The name may be from an import, or from a release that stored it as typed. */
    public Account {
        nickName = OneLine.of(nickName);
    }

    public boolean isErased() {
        return leaving && eraseAt == null;
    }

    public boolean isSuspended() {
        return banned || leaving;
    }

    public boolean isAdmin(Moderator asker) {
        return asker.adminPhones().contains(phone);
    }

    /** Refuses a moderator who is no admin, if this is the account of an admin or a moderator. */
    public void requireSubjectTo(Moderator actor) {
        if (!actor.admin() && (moderator || isAdmin(actor))) {
            throw new ApiException(ErrorCode.STAFF_PROTECTED);
        }
    }

    UserCard toCard() {
        UserCard card = hidden ? UserCard.blank(id) : new UserCard(id, nickName, icon);
        card = banned ? card.asBanned() : card;
        return leaving ? card.asLeaving() : card;
    }

    @Override
    public String toString() {
        return "Account[id=" + id + "]";
    }
}
