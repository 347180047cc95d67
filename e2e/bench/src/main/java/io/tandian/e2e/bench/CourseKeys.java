package io.tandian.e2e.bench;

import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The part of the data set that the course keeps only in Redis. */
record CourseKeys(Redis redis, DataSet data) {

    private static final String MARK = "bench:" + DataSet.MADE_UP;
    private static final String LIKERS = "blog:liked:";
    private static final String INBOX = "feed:";
    private static final String GEO = "shop:geo:";
    private static final String LOGIN = "login:token:";

    /** The course app does not run without this stream. */
    private static final String ORDERS = "stream.orders";

    void requireNothingForeign() {
        boolean marked = redis.sync().exists(MARK) > 0;
        if (redis.keys("*").anyMatch(key -> !key.equals(ORDERS) && !(marked && isOwn(key)))) {
            throw new BenchException(
                    "The peer's Redis holds keys that bench did not write. Nothing was changed. Give the peer an empty Redis database.");
        }
    }

    void clear() {
        redis.forEach(redis.keys("*").filter(CourseKeys::isOwn), (commands, key) -> commands.unlink(key));
    }

    void writeLikers() {
        redis.sync().set(MARK, "Made up by tandian bench");
        redis.forEach(
                IntStream.rangeClosed(1, data.posts())
                        .filter(post -> data.likes(post) > 0)
                        .boxed(),
                (commands, post) -> commands.zadd(
                        LIKERS + post,
                        scored(data.likers(post), user -> data.time(post).plusSeconds(user))));
    }

    void writeGeoIndex() {
        Shops shops = data.shops();
        redis.forEach(IntStream.rangeClosed(1, shops.count()).boxed(), (commands, id) -> {
            Place place = shops.place(id);
            return commands.geoadd(GEO + shops.typeId(place), place.x(), place.y(), id.toString());
        });
    }

    /** Those of the same users who have one in Tandian. */
    void writeInboxes() {
        int[] newest = new int[data.star() + 1];
        int[] previous = new int[data.posts() + 1];
        for (int post = 1; post <= data.posts(); post++) {
            int author = data.author(post);
            previous[post] = newest[author];
            newest[author] = post;
        }
        redis.forEach(IntStream.concat(data.readers(), data.crowd()).boxed(), (commands, user) -> {
            IntStream posts = data.followees(user)
                    .flatMap(author -> IntStream.iterate(newest[author], post -> post > 0, post -> previous[post]));
            return commands.zadd(INBOX + user, scored(posts, data::time));
        });
    }

    /** The app lets a login lapse half an hour after it was last used, so one that exists is written afresh. */
    void logIn(IntStream users) {
        List<Integer> all = users.boxed().toList();
        redis.forEach(all.stream(), (commands, user) -> commands.del(LOGIN + DataSet.token(user)));
        redis.forEach(
                all.stream(),
                (commands, user) -> commands.hset(
                        LOGIN + DataSet.token(user),
                        Map.of("id", user.toString(), "nickName", DataSet.nickName(user), "icon", "")));
    }

    Inboxes inboxes() {
        return new Inboxes(redis, user -> INBOX + user, Long::toString);
    }

    private static boolean isOwn(String key) {
        return Stream.of(MARK, LIKERS, INBOX, GEO, LOGIN + DataSet.MADE_UP).anyMatch(key::startsWith);
    }

    private static Object[] scored(IntStream ids, IntFunction<Instant> time) {
        return ids.boxed()
                .flatMap(id -> Stream.<Object>of((double) time.apply(id).toEpochMilli(), id.toString()))
                .toArray();
    }
}
