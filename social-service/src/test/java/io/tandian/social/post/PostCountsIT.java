package io.tandian.social.post;

import static org.assertj.core.api.Assertions.assertThat;

import io.micrometer.core.instrument.Metrics;
import io.tandian.common.blog.BlogDeleted;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.blog.Position;
import io.tandian.common.blog.PostSnapshot;
import io.tandian.common.blog.PostSnapshotRequested;
import io.tandian.social.SocialFixture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.jdbc.core.simple.JdbcClient;

class PostCountsIT extends SocialFixture {

    @Autowired
    private PostCounts counts;

    @Autowired
    private JdbcClient jdbc;

    @BeforeEach
    void startWithNoSnapshot() {
        jdbc.sql("DELETE FROM completed_snapshot").update();
    }

    @Test
    void withoutABrokerTheServiceWarnsAndKeepsItsRequestAndGivesNoCount() {
        counts.published(new BlogPublished(1, new Position(0, 1)));

        assertThat(counts.of(1)).isEmpty();
        assertThat(jdbc.sql("SELECT CONCAT(topic, ' ', tag) FROM outbox WHERE body = '{\"afterId\":0}'")
                        .query(String.class)
                        .list())
                .containsExactly(PostSnapshotRequested.TYPE.topic() + " " + PostSnapshotRequested.TYPE.tag());
        assertThat(Metrics.globalRegistry
                        .find("tandian.failures")
                        .tag("source", "EventConsumers")
                        .counters())
                .isNotEmpty();
    }

    @Test
    void aBatchThatIsNotTheLastAsksForTheNextAndGivesNoCountYet() {
        counts.listed(new PostSnapshot(List.of(new PostSnapshot.Entry(77, 7, false)), false));

        assertThat(counts.of(7)).isEmpty();
        assertThat(jdbc.sql("SELECT body FROM outbox").query(String.class).list())
                .contains("{\"afterId\":77}");
    }

    @ParameterizedTest
    @ValueSource(longs = {101, 102, 103, 104, 105})
    void theCountIsRightInAnyOrderAndWithAnyDuplicates(long seed) {
        long author = seed;
        List<Runnable> events = List.of(
                () -> counts.listed(new PostSnapshot(
                        List.of(
                                new PostSnapshot.Entry(1, author, false),
                                new PostSnapshot.Entry(2, author, false),
                                new PostSnapshot.Entry(3, author, true)),
                        false)),
                () -> counts.listed(new PostSnapshot(List.of(), true)),
                () -> counts.deleted(new BlogDeleted(author, new Position(0, 2))),
                () -> counts.published(new BlogPublished(author, new Position(0, 3))),
                () -> counts.published(new BlogPublished(author, new Position(0, 4))),
                () -> counts.published(new BlogPublished(author, new Position(0, 5))),
                () -> counts.deleted(new BlogDeleted(author, new Position(0, 5))));
        List<Runnable> deliveries = new ArrayList<>(events);
        deliveries.addAll(events);
        Collections.shuffle(deliveries, new Random(seed));

        deliveries.forEach(Runnable::run);

        assertThat(counts.of(author)).contains(2L);
        assertThat(counts.of(999)).contains(0L);
    }
}
