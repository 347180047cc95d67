package io.tandian.blog.sight;

import java.util.Collection;
import java.util.Set;
import org.springframework.stereotype.Service;

/**
 * Who is banned, or has asked for deletion. A read learns that from the author's card. This copy is for where no card
 * can be had: in a query, in a transaction, and while social-service is down.
 */
@Service
public class Suspensions {

    private final SuspensionMapper mapper;

    Suspensions(SuspensionMapper mapper) {
        this.mapper = mapper;
    }

    public boolean contains(long userId) {
        return mapper.exists(userId);
    }

    public Set<Long> among(Collection<Long> userIds) {
        return userIds.isEmpty() ? Set.of() : mapper.findAmong(userIds);
    }

    public void set(long userId, boolean suspended) {
        if (suspended) {
            mapper.insert(userId);
        } else {
            mapper.delete(userId);
        }
    }
}
