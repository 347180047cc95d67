package io.tandian.common.identity;

import java.util.Set;

/**
 * A moderator at work. A controller parameter of this type refuses anyone else, before the rest of the request is looked at.
 *
 * @param adminPhones the gateway's list, by which social-service tells whether another user is an admin
 */
public record Moderator(long id, boolean admin, Set<String> adminPhones) {

    /** The operator's checker, whose verdicts are logged under the id 0. */
    public static final Moderator CHECKER = new Moderator(0, true, Set.of());

    @Override
    public String toString() {
        return "Moderator[id=" + id + "]";
    }
}
