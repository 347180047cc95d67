package io.tandian.social.search;

import io.tandian.platform.search.SearchEntry;
import io.tandian.platform.search.SearchSource;
import io.tandian.social.account.Accounts;
import java.util.List;
import java.util.Set;
import org.springframework.stereotype.Component;

/** Only a name that others see is indexed. A ban or a request for deletion changes the account's row, and so its tags. */
@Component
class UserEntries implements SearchSource {

    static final String ACTIVE = "active";

    private final Accounts accounts;

    UserEntries(Accounts accounts) {
        this.accounts = accounts;
    }

    @Override
    public String table() {
        return "account";
    }

    @Override
    public List<SearchEntry> load(List<Long> ids) {
        return accounts.storedCards(ids).stream()
                .filter(user -> !user.nickName().isEmpty())
                .map(user -> new SearchEntry(
                        user.id(),
                        user.id(),
                        user.nickName(),
                        List.of(),
                        user.hasSuspension() ? Set.of() : Set.of(ACTIVE),
                        null))
                .toList();
    }
}
