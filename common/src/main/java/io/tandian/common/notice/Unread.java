package io.tandian.common.notice;

import java.util.List;

/**
 * A user's number of unread notices.
 *
 * @param revision rises whenever that number may have changed, or one of the user's sessions has ended
 */
public record Unread(long userId, long revision, int count) {

    /** The Redis channel on which social-service names a user whose revision has risen. A message may be lost. */
    public static final String CHANNEL = "tandian:unread";

    /** The numbers that one call had time for. If it is not complete, the rest are to be asked for again. */
    public record Batch(List<Unread> numbers, boolean complete) {}
}
