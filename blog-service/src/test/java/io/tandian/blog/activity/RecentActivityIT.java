package io.tandian.blog.activity;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.when;

import io.tandian.blog.BlogFixture;
import io.tandian.common.api.CursorPage;
import io.tandian.common.geo.ShopTraits;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class RecentActivityIT extends BlogFixture {

    @Autowired
    private RecentActivity activity;

    @Autowired
    private Clock clock;

    @Test
    void thousandsOfChangesInOneMillisecondAreEachListedOnce() {
        pass(Duration.ofMinutes(1));
        long now = clock.millis();
        jdbc.sql("""
        INSERT INTO post (id, user_id, shop_id, title, content, images, created_at, updated_at)
        WITH RECURSIVE d (i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM d WHERE i < 49)
        SELECT 500000 + 50 * a.i + b.i, 7000, 777, '', '', '', 0, ? FROM d a, d b
        """).param(now).update();
        jdbc.sql(
                        "INSERT INTO post_like (post_id, user_id, created_at) SELECT 500000 + id % 3, id, ? FROM post WHERE user_id = 7000")
                .param(now)
                .update();
        when(geo.traits(any(), any())).thenReturn(Map.of(777L, new ShopTraits(4, "")));

        assertThat(all(cursor -> activity.posts(now - 1, cursor)))
                .hasSize(2_500)
                .doesNotHaveDuplicates()
                .allMatch(post -> post.typeId() == 4);
        assertThat(all(cursor -> activity.likes(now - 1, cursor)))
                .hasSize(2_500)
                .doesNotHaveDuplicates();
        assertThat(activity.likes(now, null).list()).isEmpty();
    }

    private static <T> List<T> all(Function<String, CursorPage<T>> batchAfter) {
        CursorPage<T> first = batchAfter.apply(null);
        CursorPage<T> second = batchAfter.apply(first.cursor());
        assertThat(second.cursor()).isNull();
        return Stream.concat(first.list().stream(), second.list().stream()).toList();
    }
}
