package io.tandian.geo.rating;

import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.redis.ValueKey;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What users' posts say of one shop. Only posts that a guest may see count, and of each user's ratings only the newest. */
public record Tally(
        @Schema(description = "How many posts are about it") int posts,

        @Schema(description = "The mean, in stars. Absent if nobody has rated it") @Nullable
        Double rating,

        @Schema(description = "How many users have rated it")
        int ratings,

        @Schema(description = "How many gave each number of stars, from 1 up")
        List<Integer> stars) {

    public static final Tally NONE = of(0, List.of(0, 0, 0, 0, 0));

    /**
     * Orders shops, in a query that joins {@code shop_tally t}: the mean as if ten more users had given 3.5 stars. So a few
     * ratings move a shop only a little from one that has none.
     */
    public static final String WEIGHTED_MEAN_SQL = """
            COALESCE((35e0 + t.stars_1 + 2 * t.stars_2 + 3 * t.stars_3 + 4 * t.stars_4 + 5 * t.stars_5)
                / (10 + t.stars_1 + t.stars_2 + t.stars_3 + t.stars_4 + t.stars_5), 3.5)
            """;

    /** Apart from the shop's own key, so that a rating leaves every cache of shops alone. */
    static final ValueKey<Tally> KEY = new ValueKey<>("shop-tally", Tally.class);

    static Tally of(int posts, List<Integer> stars) {
        int ratings = stars.stream().mapToInt(Integer::intValue).sum();
        long sum = IntStream.range(0, stars.size())
                .mapToLong(i -> (i + 1L) * stars.get(i))
                .sum();
        return new Tally(posts, ratings == 0 ? null : (double) sum / ratings, ratings, stars);
    }
}
