package io.tandian.common.blog;

import java.util.Set;

/**
 * What a guest could not see when blog-service was asked, so that ranking spends no places on it. It decides nobody's sight.
 *
 * @param postIds the newest of the posts that are held or hidden
 * @param userIds the newest of the users who are banned or leaving
 */
public record Withheld(Set<Long> postIds, Set<Long> userIds) {

    public static final Withheld NOTHING = new Withheld(Set.of(), Set.of());
}
