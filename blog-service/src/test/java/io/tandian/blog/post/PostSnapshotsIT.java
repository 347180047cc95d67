package io.tandian.blog.post;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doAnswer;

import io.tandian.blog.BlogFixture;
import io.tandian.common.blog.PostSnapshot;
import io.tandian.common.blog.PostSnapshotRequested;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class PostSnapshotsIT extends BlogFixture {

    @Autowired
    private PostSnapshots snapshots;

    @Test
    void everyPostIsListedOnceAndOnlyTheLastBatchSaysSo() {
        jdbc.sql("""
        INSERT INTO post (id, user_id, title, content, images, deleted, created_at, updated_at)
        WITH RECURSIVE d (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM d WHERE i < 749)
        SELECT 400000 + 2 * i + half, 6000, '', '', '', half, 0, 0 FROM d, (SELECT 0 AS half UNION SELECT 1) halves
        """).update();
        List<PostSnapshot> sent = new ArrayList<>();
        doAnswer(call -> sent.add(call.getArgument(1))).when(broker).send(any(), any());

        snapshots.send(new PostSnapshotRequested(0));
        while (!sent.get(sent.size() - 1).last()) {
            List<PostSnapshot.Entry> previous = sent.get(sent.size() - 1).posts();
            snapshots.send(
                    new PostSnapshotRequested(previous.get(previous.size() - 1).id()));
        }

        assertThat(sent.stream().flatMap(batch -> batch.posts().stream()).toList())
                .isEqualTo(jdbc.sql("SELECT id, user_id AS author_id, deleted FROM post ORDER BY id")
                        .query(PostSnapshot.Entry.class)
                        .list());
        assertThat(sent)
                .hasSizeGreaterThan(1)
                .filteredOn(PostSnapshot::last)
                .containsExactly(sent.get(sent.size() - 1));
    }
}
