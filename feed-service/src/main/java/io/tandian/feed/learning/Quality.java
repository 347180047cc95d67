package io.tandian.feed.learning;

import java.util.List;

/**
 * How well first pages foresaw some likes.
 *
 * @param recall10 the share of the likes whose post was among the first ten
 * @param ndcg10 the same, where a post in place p counts for 1 / log2(1 + p)
 */
public record Quality(double recall10, double ndcg10) {

    public static final int PLACES = 10;

    public static Quality of(List<Long> page, long likedPostId) {
        int place = page.indexOf(likedPostId) + 1;
        return place == 0 ? new Quality(0, 0) : new Quality(1, Math.log(2) / Math.log(1.0 + place));
    }

    public static Quality mean(List<Quality> all) {
        return new Quality(
                all.stream().mapToDouble(Quality::recall10).average().orElse(0),
                all.stream().mapToDouble(Quality::ndcg10).average().orElse(0));
    }
}
