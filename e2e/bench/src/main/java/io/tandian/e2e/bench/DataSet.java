package io.tandian.e2e.bench;

import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The made-up data, as functions of an id. After the graph's users come the star, the loner, whom nobody follows, and
 * the crowd, who follow only the star.
 */
record DataSet(Graph graph, Shops shops, int crowdSize, Ranking authors, Ranking popularity) {

    static final String MADE_UP = "made-up";

    private static final int STAR_POSTS = 10;
    private static final int USERS_PER_READER = 10;
    private static final double LIKED_SHARE = 0.3;
    private static final double LIKE_SKEW = 0.8;
    private static final Instant START = Instant.parse("2024-01-01T00:00:00Z");
    private static final Duration SPAN = Duration.ofDays(365);

    static DataSet of(Size size, @Nullable Path graphFile, @Nullable Path shopFile) {
        Graph graph = graphFile == null
                ? new GeneratedGraph(size.users() * size.copies())
                : GraphFile.read(graphFile, size.copies());
        Shops shops =
                Shops.of(shopFile == null ? Shops.generate(size.shops()) : ShopFile.read(shopFile), size.copies());
        int posts = Math.max(size.posts(), graph.users() + STAR_POSTS);
        return new DataSet(graph, shops, size.crowd(), Ranking.of(graph.users()), Ranking.of(posts));
    }

    static String phone(int user) {
        return Long.toString(100_0000_0000L + user);
    }

    static String nickName(int user) {
        return MADE_UP + " " + user;
    }

    static String token(int user) {
        return MADE_UP + "-" + user;
    }

    static String content(int post) {
        SplittableRandom random = Dice.TEXT.of(post);
        return "虚构笔记："
                + Stream.generate(() -> Words.pick(random, 4) + "。")
                        .limit(random.nextInt(4, 22))
                        .collect(Collectors.joining());
    }

    int star() {
        return graph.users() + 1;
    }

    int loner() {
        return graph.users() + 2;
    }

    int lastUser() {
        return loner() + crowdSize;
    }

    IntStream crowd() {
        return IntStream.rangeClosed(loner() + 1, lastUser());
    }

    /** Those who are logged in and read their feed. */
    IntStream readers() {
        return IntStream.iterate(graph.users(), user -> user > 0, user -> user - USERS_PER_READER);
    }

    IntStream followees(int user) {
        if (user > loner()) {
            return IntStream.of(star());
        }
        return user < star() ? graph.followees(user) : IntStream.empty();
    }

    int posts() {
        return popularity.size();
    }

    /** Everybody has one post, so no feed is empty, and a few wrote many of the rest. */
    int author(int post) {
        if (post > posts() - STAR_POSTS) {
            return star();
        }
        int users = graph.users();
        return authors.idAt(
                post <= users
                        ? post - 1
                        : (int) (users * Math.pow(Dice.AUTHOR.of(post).nextDouble(), 2)));
    }

    int shopOf(int post) {
        return 1 + post % shops.count();
    }

    Instant time(int post) {
        return START.plusSeconds(SPAN.toSeconds() * post / posts());
    }

    int likes(int post) {
        return (int)
                Math.min(graph.users(), Math.pow(LIKED_SHARE * posts() / (popularity.rankOf(post) + 1), LIKE_SKEW));
    }

    IntStream likers(int post) {
        int first = Dice.LIKERS.of(post).nextInt(graph.users());
        return IntStream.range(first, first + likes(post)).map(rank -> authors.idAt(rank % graph.users()));
    }

    String describe() {
        return String.format(
                Locale.ROOT,
                "%,d users with %,d follows, %,d posts with %,d likes, %,d shops, and one author with %,d further followers",
                graph.users(),
                IntStream.rangeClosed(1, graph.users())
                        .mapToLong(user -> graph.followees(user).count())
                        .sum(),
                posts(),
                IntStream.rangeClosed(1, posts()).mapToLong(this::likes).sum(),
                shops.count(),
                crowdSize);
    }
}
