package io.tandian.feed.inbox;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;

/**
 * The metadata of an inbox: which pulled authors its reader follows, as of a state of {@link PulledAuthors}. Keeping it
 * there is what makes a warm page cost the same however many authors the reader follows.
 */
record PulledFollowees(PulledAuthors.State asOf, List<Long> authorIds) {

    static PulledFollowees parse(String metadata) {
        String[] words = metadata.split(" ", -1);
        return new PulledFollowees(
                new PulledAuthors.State(words[0], Long.parseLong(words[1])),
                Arrays.stream(words).skip(2).map(Long::valueOf).toList());
    }

    String toMetadata() {
        return asOf.epoch() + " " + asOf.size()
                + authorIds.stream().map(id -> " " + id).collect(joining());
    }
}
