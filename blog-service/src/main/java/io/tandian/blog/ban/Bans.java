package io.tandian.blog.ban;

import java.util.Collection;
import java.util.Set;
import org.springframework.stereotype.Service;

/**
 * A read learns of a ban from the author's card. This copy is for where no card can be had: in a query, in a transaction,
 * and while social-service is down.
 */
@Service
public class Bans {

    private final BanMapper mapper;

    Bans(BanMapper mapper) {
        this.mapper = mapper;
    }

    public boolean isBanned(long userId) {
        return mapper.exists(userId);
    }

    public Set<Long> among(Collection<Long> userIds) {
        return userIds.isEmpty() ? Set.of() : mapper.findAmong(userIds);
    }

    public void set(long userId, boolean banned) {
        if (banned) {
            mapper.insert(userId);
        } else {
            mapper.delete(userId);
        }
    }
}
