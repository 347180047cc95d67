package io.tandian.social.follow;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.common.social.Follower;
import io.tandian.social.SocialFixture;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.JdbcTemplate;

/** An author with more followers than one scan takes, whose numbers are as long as numbers get. */
class FollowGraphIT extends SocialFixture {

    private static final long AUTHOR = 1;
    private static final long FIRST = 1_000_000_000_000_000_000L;
    private static final List<Follower> FOLLOWERS = LongStream.range(FIRST, FIRST + 30_000)
            .mapToObj(n -> new Follower(n, 2 * n, 3 * n))
            .toList();

    @Autowired
    private FollowGraph graph;

    @BeforeAll
    static void follow(@Autowired JdbcTemplate jdbc) {
        jdbc.batchUpdate(
                "INSERT INTO follow (id, follower_id, followee_id, created_at) VALUES (?, ?, ?, 0)",
                FOLLOWERS.stream()
                        .map(follower -> new Object[] {follower.key(), 2 * follower.key(), AUTHOR})
                        .toList());
        jdbc.update("INSERT INTO follow_tally (user_id, version) SELECT follower_id, 3 * id FROM follow");
    }

    @Test
    void theLargestPageIsWhole() {
        assertThat(graph.followers(AUTHOR, 0, Long.MAX_VALUE, 10_000)).isEqualTo(FOLLOWERS.subList(0, 10_000));
    }

    @ParameterizedTest
    @ValueSource(ints = {1_000, 4_000, 10_000})
    void theBoundariesAreEveryNthFollowerAcrossScans(int every) {
        List<Long> all = new ArrayList<>();
        List<Long> scan = graph.boundaries(AUTHOR, 0, every);
        while (!scan.isEmpty()) {
            all.addAll(scan);
            scan = graph.boundaries(AUTHOR, all.get(all.size() - 1), every);
        }

        assertThat(all)
                .isEqualTo(LongStream.rangeClosed(1, FOLLOWERS.size() / every)
                        .mapToObj(n -> FIRST + n * every - 1)
                        .toList());
    }
}
