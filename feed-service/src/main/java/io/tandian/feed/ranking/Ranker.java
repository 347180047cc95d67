package io.tandian.feed.ranking;

import io.tandian.feed.pool.Pool;
import io.tandian.feed.pool.PooledPost;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/** The two ranked lists. The service and the replay both call this. */
public final class Ranker {

    /** As many places as a list can have. */
    public static final int ALL_PLACES = Candidates.WANTED;

    /** Puts a post that the reader was shown lately behind every other. */
    private static final double SHOWN_PENALTY = -1_000;

    private static final String ANY_CITY = "";

    private Ranker() {}

    /** The first places of a reader's list. {@code wasSeen} tells by a post's id whether anybody was shown it. */
    public static List<Pick> forYou(
            Pool pool, ReaderProfile reader, Weights weights, LongPredicate wasSeen, int places) {
        return forYou(pool, ANY_CITY, reader, weights, wasSeen, places);
    }

    /** The same within the city that has this key. */
    public static List<Pick> forYou(
            Pool pool, String city, ReaderProfile reader, Weights weights, LongPredicate wasSeen, int places) {
        Affinities near = new Affinities(pool, reader);
        List<Scored> scored = new ArrayList<>();
        Candidates candidates = Candidates.forYou(pool, city, near);
        for (PooledPost post : candidates.chosen()) {
            double[] features = Feature.valuesFor(post, near);
            double penalty = reader.shownIds().contains(post.id()) ? SHOWN_PENALTY : 0;
            scored.add(new Scored(
                    post,
                    weights.score(features) + penalty,
                    weights.personalReason(features).orElseGet(() -> Reason.forAnybody(post))));
        }
        List<Pick> picks = Variety.arrange(
                scored,
                places,
                each -> each.post().likes().isEmpty()
                        && isWelcome(each.post(), near)
                        && !wasSeen.test(each.post().id()));
        return withWithheldLast(picks, candidates, places);
    }

    public static List<Pick> trending(Pool pool, int places) {
        return trending(pool, ANY_CITY, places);
    }

    public static List<Pick> trending(Pool pool, String city, int places) {
        Candidates candidates = Candidates.trending(pool, city);
        List<Scored> scored = candidates.chosen().stream()
                .map(post -> new Scored(post, Math.log(post.trend()), Reason.forAnybody(post)))
                .toList();
        return withWithheldLast(Variety.arrange(scored, places, each -> false), candidates, places);
    }

    /** What {@link #forYou} would score, for learning: each candidate's features, by its id. */
    public static Map<Long, double[]> features(Pool pool, ReaderProfile reader) {
        Affinities near = new Affinities(pool, reader);
        Map<Long, double[]> features = new LinkedHashMap<>();
        Candidates.forYou(pool, ANY_CITY, near)
                .chosen()
                .forEach(post -> features.put(post.id(), Feature.valuesFor(post, near)));
        return features;
    }

    /** They get only the places that are left over. A moderator sees them there, and so does anybody as soon as one is restored. */
    private static List<Pick> withWithheldLast(List<Pick> picks, Candidates candidates, int places) {
        Stream<Pick> withheld =
                candidates.withheld().stream().map(post -> new Pick(post.id(), Reason.forAnybody(post)));
        return Stream.concat(picks.stream(), withheld).limit(places).toList();
    }

    /** A place that is given away must not bring back what the reader has seen or turned down. */
    private static boolean isWelcome(PooledPost post, Affinities near) {
        return !near.reader.shownIds().contains(post.id())
                && !near.dismissedAuthors.containsKey(post.authorId())
                && !near.dismissedShops.containsKey(post.shopId());
    }
}
