package io.tandian.e2e.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The requests of each row that wrk runs. */
record Traffic(DataSet data, List<Integer> readers) {

    private static final int REQUESTS = 60_000;
    private static final int HOT_PAGES = 5;
    private static final int RANKED_READERS = 4_000;
    private static final double WALK_DEGREES = 0.005;

    static Traffic of(DataSet data) {
        return new Traffic(data, data.readers().boxed().toList());
    }

    /** A seed gives the same requests for both systems, and a new seed gives ones that no cache has seen. */
    Stream<Request> of(Row row, int seed) {
        SplittableRandom random = Dice.REQUESTS.of(seed).split();
        return IntStream.range(0, REQUESTS).mapToObj(number -> next(row, number, random));
    }

    static Request forYou(int user) {
        return Request.get(user, "/feed/for-you");
    }

    /** Their number does not grow with the data, since the first page of each must be opened beforehand. */
    List<Integer> rankedReaders() {
        return readers.subList(0, Math.min(readers.size(), RANKED_READERS));
    }

    /** By two of the words of this post, so that something is always found. */
    static Request postsByWords(int user, int post) {
        String text = DataSet.content(post);
        String words = text.substring(text.length() - 3) + text.substring(text.length() - 12, text.length() - 10);
        return Request.get(user, "/search/posts?q=" + URLEncoder.encode(words, UTF_8));
    }

    IntStream likers() {
        return data.crowd().limit(REQUESTS);
    }

    /** A like toggles, so nobody may come twice. */
    Stream<Request> likes(long post) {
        return likers().mapToObj(user -> Request.like(user, post));
    }

    private Request next(Row row, int number, SplittableRandom random) {
        int user = readers.get(random.nextInt(readers.size()));
        return switch (row) {
            case FEED2 -> Request.feed(user, 2);
            case FEED10 -> Request.feed(user, 10);
            case HOT -> Request.get(user, "/blog/hot?current=" + (int) Math.pow(HOT_PAGES + 1, random.nextDouble()));
            case NEARBY -> nearby(user, random);
            case POST -> Request.post(user, data.popularity().pick(random));
            case FORYOU ->
                forYou(rankedReaders().get(random.nextInt(rankedReaders().size())));
            case SHOPSEARCH, NAMESEARCH -> shopByName(row, user, random);
            case POSTSEARCH -> postsByWords(user, 1 + random.nextInt(data.posts()));
            case TRENDING -> Request.get(user, "/feed/trending");
            case MIX -> mixed(user, number, random);
            case LIKES, PUBLISH, FANOUT -> throw new IllegalArgumentException(row + " has no random traffic");
        };
    }

    /** From a short walk away from some shop, for its type, so that something is always found. */
    private Request nearby(int user, SplittableRandom random) {
        Shops shops = data.shops();
        Place place = shops.place(1 + random.nextInt(shops.count()));
        return Request.get(
                user,
                String.format(
                        Locale.ROOT,
                        "/shop/of/type?typeId=%d&current=1&size=5&x=%.6f&y=%.6f",
                        shops.typeId(place),
                        place.x() + random.nextDouble(-WALK_DEGREES, WALK_DEGREES),
                        place.y() + random.nextDouble(-WALK_DEGREES, WALK_DEGREES)));
    }

    private Request shopByName(Row row, int user, SplittableRandom random) {
        Place place = data.shops().place(1 + random.nextInt(data.shops().count()));
        String name = URLEncoder.encode(place.name(), UTF_8);
        return Request.get(
                user,
                row == Row.NAMESEARCH
                        ? "/shop/of/name?name=" + name
                        : String.format(
                                Locale.ROOT,
                                "/search/shops?x=%.6f&y=%.6f&q=%s",
                                place.x() + WALK_DEGREES,
                                place.y(),
                                name));
    }

    /** The shares are exact in every ten requests, because a slow system gets through only a few dozen. */
    private Request mixed(int user, int number, SplittableRandom random) {
        int tenth = number * 3 % 10;
        int post = data.popularity().pick(random);
        if (tenth < 6) {
            return Request.feed(user, 2);
        }
        return tenth < 9
                ? Request.get(user, "/blog/of/user?current=1&id=" + data.author(post))
                : Request.publish(user, data.shopOf(post), post);
    }
}
