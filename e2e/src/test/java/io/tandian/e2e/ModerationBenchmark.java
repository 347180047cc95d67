package io.tandian.e2e;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.e2e.support.Crowd;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Report;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Samples;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.User;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.JsonNode;

/** Measures the figures in docs/moderation.md. It checks the answers and judges no time. */
class ModerationBenchmark {

    private static final Report REPORT = new Report("moderation-benchmark");

    private final User admin = User.admin();

    @Test
    void banningAnAuthorWithManyPostsAndFollowers() {
        User spammer = User.create();
        User honest = User.create();
        List<Long> older = Stream.generate(honest::publish)
                .limit(10)
                .sorted(Comparator.reverseOrder())
                .toList();
        Sql.BLOG.run(
                "INSERT INTO post (user_id, title, content, images, created_at, updated_at) SELECT ?, 't', 'c', '', ? + n, 0 FROM "
                        + Sql.NUMBERS + " WHERE n <= 5000 ORDER BY n",
                spammer.id(),
                System.currentTimeMillis());
        Crowd.of(100_000).follow(spammer);
        Samples bans = new Samples();
        Samples pages = new Samples();
        for (int round = 0; round < 10; round++) {
            User follower = User.create();
            List.of(spammer, honest).forEach(follower::follow);
            Request page = follower.call("GET /blog/of/follow");
            assertThat(page.data().findValues("userId"))
                    .extracting(JsonNode::asLong)
                    .containsOnly(spammer.id());

            bans.time(() ->
                    admin.call("PUT /admin/banned/" + spammer.id() + "/true").data());

            assertThat(Reply.ids(pages.time(page::data).path("list"))).isEqualTo(older);
            admin.setBanned(spammer, false);
        }
        REPORT.add("a ban of an author with 5,000 posts and 100,000 followers", bans);
        REPORT.add("a follower's next page", pages);
    }

    /** The lists take turns, so that the machine's changing speed falls on both alike. */
    @Test
    void publishingWithAndWithoutFiftyThousandWords() {
        Random random = new Random(1);
        List<String> words = IntStream.range(0, 50_000)
                .mapToObj(i -> i % 5 == 0 ? text(random, 'a', 26, 8) : text(random, '一', 3_000, 3 + i % 4))
                .toList();
        Map<String, String> post = Map.of("content", text(random, '一', 3_000, 2_048));
        User author = User.create();
        Samples without = new Samples();
        Samples with = new Samples();
        Samples firstAfterChange = new Samples();
        for (int round = 0; round < 16; round++) {
            for (boolean full : List.of(false, true)) {
                admin.setWords(
                        full ? words.subList(0, 25_000) : List.of(), full ? words.subList(25_000, 50_000) : List.of());
                long first = (full ? firstAfterChange : new Samples()).time(() -> author.publish(post));
                assertThat(author.read(first).path("state").asString()).isEqualTo("live");
                // The first rounds warm the JVM up.
                Samples samples = round < 6 ? new Samples() : full ? with : without;
                IntStream.range(0, 60).forEach(i -> samples.time(() -> author.publish(post)));
            }
        }
        admin.setWords(List.of(), List.of());
        REPORT.add("publishing 2,048 characters, no words", without);
        REPORT.add("the same, 50,000 words", with);
        REPORT.add("the first post after the lists have changed", firstAfterChange);
    }

    private static String text(Random random, char first, int alphabet, int length) {
        return random.ints(length, first, first + alphabet)
                .mapToObj(Character::toString)
                .collect(joining());
    }
}
