package io.tandian.social.moderation;

import io.tandian.common.api.ApiTime;
import io.tandian.common.api.CursorPage;
import io.tandian.common.api.CursorQuery;
import io.tandian.common.api.Require;
import io.tandian.common.identity.Moderator;
import io.tandian.common.identity.PhoneNumber;
import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.moderation.Target;
import io.tandian.platform.outbox.Outbox;
import io.tandian.social.account.Account;
import io.tandian.social.account.Accounts;
import java.time.Clock;
import java.util.List;
import java.util.Optional;
import org.springframework.stereotype.Service;
import org.springframework.transaction.support.TransactionTemplate;

/** Finds users for moderators. Whoever is shown a whole phone number, or confirms one by asking for it, is logged. */
@Service
class UserSearch {

    private static final int MAX_QUERY = 64;

    private final Accounts accounts;
    private final Outbox outbox;
    private final TransactionTemplate transaction;
    private final Clock clock;

    UserSearch(Accounts accounts, Outbox outbox, TransactionTemplate transaction, Clock clock) {
        this.accounts = accounts;
        this.outbox = outbox;
        this.transaction = transaction;
        this.clock = clock;
    }

    CursorPage<FoundUser> search(Moderator moderator, String typed, boolean masked, CursorQuery query) {
        Require.optionalText("q", typed, MAX_QUERY);
        Optional<Account> byPhone = PhoneNumber.tryParse(typed).flatMap(accounts::findByPhone);
        boolean whole = moderator.admin() && !masked;
        List<Account> found = byPhone.map(List::of)
                .orElseGet(() -> accounts.search(typed.strip(), query.keyOr(Long.MAX_VALUE), query.rowsToFetch()));
        return query.page(found, Account::id, page -> {
            if (whole || byPhone.isPresent()) {
                logLooks(moderator, page);
            }
            return page.stream().map(account -> view(moderator, account, whole)).toList();
        });
    }

    FoundUser one(Moderator moderator, long id, boolean masked) {
        Account account = accounts.get(id);
        if (account.isErased() && !account.banned()) {
            throw Target.user(id).notFound();
        }
        boolean whole = moderator.admin() && !masked;
        if (whole) {
            logLooks(moderator, List.of(account));
        }
        return view(moderator, account, whole);
    }

    private void logLooks(Moderator moderator, List<Account> seen) {
        transaction.executeWithoutResult(status -> seen.forEach(account -> outbox.add(
                ModeratorActed.TYPE,
                ModeratorActed.now(
                        clock,
                        moderator.id(),
                        ModeratorActed.Action.VIEW_PHONE,
                        Target.user(account.id()).text(),
                        null))));
    }

    private FoundUser view(Moderator moderator, Account account, boolean wholePhone) {
        boolean admin = account.isAdmin(moderator);
        return new FoundUser(
                account.id(),
                account.nickName(),
                account.icon(),
                wholePhone ? account.phone() : new PhoneNumber(account.phone()).toString(),
                ApiTime.of(account.createdAt(), clock),
                admin,
                admin || account.moderator(),
                account.banned(),
                account.banReason(),
                account.bannedUntil() == null ? null : ApiTime.of(account.bannedUntil(), clock),
                account.leaving());
    }
}
