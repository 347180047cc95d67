package io.tandian.e2e.bench;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;

/** A piece of work, and how many times the course app's speed Tandian should reach at it. */
enum Row {
    PUBLISH("Publish acknowledged, author with many followers", 500, "posts/s", ""),
    FANOUT("That post in all inboxes, push forced", 15, "inboxes/s", ""),
    FEED2("Feed, 2 posts a page", 2, "requests/s", "\"title\":"),
    FEED10("Feed, our 10 posts a page against its 2", 4, "posts/s", "\"title\":"),
    HOT("Hot list", 50, "requests/s", "\"title\":"),
    NEARBY("Nearby, 5 shops a page", 2, "requests/s", "\"distance\":"),
    POST("One post", 1.5, "requests/s", "\"title\":"),
    FORYOU("For you, first page of 10", 0, "requests/s", "\"why\":"),
    TRENDING("Trending, first page of 10", 0, "requests/s", "\"why\":"),
    SHOPSEARCH("Search for a shop by its name, from nearby", 0, "requests/s", "\"distance\":"),
    NAMESEARCH("The same name through /shop/of/name", 0, "requests/s", "\"typeId\":"),
    POSTSEARCH("Search for posts by two words", 0, "requests/s", "\"title\":"),
    LIKES("Likes by many users on one post", 1.2, "requests/s", "\"success\":"),
    MIX("60% feed, 30% an author's posts, 10% publish", 2, "requests/s", "\"data\":");

    static final List<Row> READS =
            List.of(FEED2, FEED10, HOT, NEARBY, POST, FORYOU, TRENDING, SHOPSEARCH, NAMESEARCH, POSTSEARCH);
    static final List<Row> WRITES = List.of(LIKES, MIX);

    final String title;
    final double target;
    final String unit;

    /** What a right answer holds once for each of its items. */
    final String item;

    Row(String title, double target, String unit, String item) {
        this.title = title;
        this.target = target;
        this.unit = unit;
        this.item = item;
    }

    static Row withId(String id) {
        return Arrays.stream(values())
                .filter(row -> row.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new BenchException("There is no row named '%s'. The rows are: %s."
                        .formatted(id, Arrays.stream(values()).map(Row::id).collect(joining(", ")))));
    }

    /** The course app has no ranked lists and no search by words, so they have no target against it. */
    boolean hasPeer() {
        return target > 0;
    }

    /** At ten times the data, more scans by name would wait past that route's limit and be refused. These few keep MySQL busy. */
    int connections() {
        return this == NAMESEARCH ? Wrk.WARMING_CONNECTIONS : Wrk.CONNECTIONS;
    }

    String id() {
        return name().toLowerCase(Locale.ROOT);
    }
}
