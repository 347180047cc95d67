package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.UnreadStream;
import io.tandian.e2e.support.User;
import java.io.IOException;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Random acts, whose events come twice and in any order, leave every user the notices that the tables define. */
class NoticeModelIT {

    private static final int ROUNDS = 3;
    private static final int ACTS = 120;

    private final User admin = User.admin();
    private final List<User> users = User.create(5);
    private final String userIds =
            users.stream().map(user -> "" + user.id()).collect(Collectors.joining(",", "(", ")"));
    private final Set<User> banned = new HashSet<>();
    private final Map<Long, User> posts = new LinkedHashMap<>();
    private final Map<Long, Long> postsOfComments = new LinkedHashMap<>();
    private final Map<User, UnreadStream> streams = new HashMap<>();
    private final Set<User> loggedOut = new HashSet<>();
    private final Set<String> kindsCompared = new HashSet<>();
    private Random random;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("seeds", 1));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyListAndNumberEqualsTheDefinition(long seed) throws IOException {
        random = new Random(seed);
        users.forEach(user -> posts.put(user.publish(), user));
        // Each user has a post, and a comment on it that another has answered.
        posts.forEach((post, user) -> {
            long comment = user.comment(post);
            postsOfComments.put(comment, post);
            send(
                    users.get((users.indexOf(user) + 1) % users.size()),
                    "POST /blog/" + post + "/comments",
                    Map.of("content", "r", "parentId", comment));
        });
        awaitDefinition();
        for (int round = 0; round < ROUNDS; round++) {
            for (User user : users) {
                if (!streams.containsKey(user)) {
                    streams.put(user, new UnreadStream(user.token()));
                }
            }
            Tandian.STACK.freeze(Part.ROCKETMQ_BROKER);
            try {
                IntStream.range(0, ACTS).forEach(i -> act());
                shuffleAndRepeatEvents();
            } finally {
                Tandian.STACK.thaw(Part.ROCKETMQ_BROKER);
            }
            await().until(() -> Sql.BLOG.number("SELECT COUNT(*) FROM outbox") == 0);
            awaitDefinition();
            List.copyOf(banned).forEach(user -> setBanned(user, false));
            awaitDefinition();
            streams.keySet().removeAll(loggedOut);
            loggedOut.clear();
            for (Map.Entry<User, UnreadStream> stream : streams.entrySet()) {
                stream.getValue().await(stream.getKey().unread());
            }
        }
        for (UnreadStream stream : streams.values()) {
            stream.close();
        }
        assertThat(kindsCompared).contains("like", "comment", "reply", "follow");
    }

    private void awaitDefinition() {
        users.stream()
                .filter(user -> !banned.contains(user))
                .forEach(user -> await().untilAsserted(() -> {
                    List<JsonNode> rows = user.notices();
                    rows.forEach(row -> kindsCompared.add(row.path("kind").asString()));
                    assertThat(shown(rows))
                            .as("the notices of user %d", user.id())
                            .containsExactlyInAnyOrderElementsOf(definition(user));
                    assertThat(rows)
                            .map(row -> row.path("id").asLong())
                            .doesNotHaveDuplicates()
                            .isSortedAccordingTo(Comparator.reverseOrder());
                    assertThat(rows)
                            .allMatch(row -> row.path("actors").size()
                                    == Math.min(3, row.path("count").asInt()));
                    assertThat(rows)
                            .filteredOn(row -> !row.path("read").asBoolean())
                            .hasSize(user.unread());
                }));
    }

    private void act() {
        User user = pick(users);
        User other = pick(users);
        long post = pick(List.copyOf(posts.keySet()));
        long comment = postsOfComments.isEmpty() ? 0 : pick(List.copyOf(postsOfComments.keySet()));
        boolean seldom = random.nextInt(4) == 0;
        int roll = random.nextInt(100);
        if (roll < 25) {
            send(user, "PUT /blog/like/" + post + "/" + !seldom, Map.of());
        } else if (roll < 52) {
            boolean isReply = roll < 40 && comment != 0;
            long on = isReply ? postsOfComments.get(comment) : post;
            send(
                            user,
                            "POST /blog/" + on + "/comments",
                            Map.of("content", "c" + random.nextInt(), "parentId", isReply ? comment : 0))
                    .ifPresent(id -> postsOfComments.put(id, on));
        } else if (roll < 64) {
            send(user, "PUT /follow/" + other.id() + "/" + !seldom, Map.of());
        } else if (roll < 68) {
            send(user, "POST /blog", Map.of("title", "t", "content", "c")).ifPresent(id -> posts.put(id, user));
        } else if (roll < 74) {
            send(posts.get(post), "PUT /blog/" + post, Map.of("title", "t" + random.nextInt()));
        } else if (roll < 78) {
            send(admin, seldom ? "DELETE /blog/" + post : "DELETE /blog/comments/" + comment, Map.of());
        } else if (roll < 86) {
            send(
                    admin,
                    "PUT /admin/hidden/" + (roll < 82 ? "blog:" + post : "comment:" + comment) + "/"
                            + random.nextBoolean(),
                    Map.of("reason", "r"));
        } else if (roll < 94) {
            send(user, "PUT /user/" + (roll < 90 ? "block/" : "mute/") + other.id() + "/" + seldom, Map.of());
        } else if (roll < 97) {
            setBanned(user, seldom);
        } else {
            send(user, "PUT /notices/read/" + random.nextInt(30), Map.of());
        }
    }

    /** Many acts are rightly refused. Returns the id that a successful one gives. */
    private Optional<Long> send(User user, String line, Map<String, ?> body) {
        if (banned.contains(user)) {
            return Optional.empty();
        }
        Reply reply = user.call(line).json(body).send();
        assertThat(reply.status()).as(reply::toString).isLessThan(500);
        return Optional.of(reply.json().path("data")).filter(JsonNode::isNumber).map(JsonNode::asLong);
    }

    private void setBanned(User user, boolean ban) {
        admin.setBanned(user, ban);
        if (ban) {
            banned.add(user);
            loggedOut.add(user);
            user.forgetToken();
        } else {
            banned.remove(user);
        }
    }

    /** The sweeper sends them in the order of {@code due_at}. */
    private void shuffleAndRepeatEvents() {
        Sql.BLOG.run(
                "INSERT INTO outbox (topic, tag, body, created_at, due_at) SELECT topic, tag, body, created_at, due_at FROM outbox");
        Sql.BLOG.run("UPDATE outbox SET due_at = FLOOR(RAND(" + random.nextInt(1_000_000) + ") * 1000000)");
    }

    /** Decisions are left out, and follows are summed, in case the test runs past midnight. */
    private static List<String> shown(List<JsonNode> rows) {
        Map<String, List<JsonNode>> byKind = rows.stream()
                .collect(Collectors.groupingBy(row -> row.path("kind").asString()));
        int follows = byKind.getOrDefault("follow", List.of()).stream()
                .mapToInt(row -> row.path("count").asInt())
                .sum();
        return Stream.concat(
                        Stream.of("follow " + follows),
                        Stream.of("like", "comment", "reply")
                                .flatMap(kind -> byKind.getOrDefault(kind, List.of()).stream()
                                        .map(row -> String.join(
                                                " ",
                                                kind,
                                                row.path("blogId").asString(),
                                                row.path("text").asString(),
                                                kind.equals("like")
                                                        ? row.path("count").asString()
                                                        : row.path("commentId") + " by " + row.at("/actors/0/id")))))
                .toList();
    }

    private List<String> definition(User user) {
        long me = user.id();
        String away = idsOf("SELECT user_id FROM banned_user WHERE user_id IN " + userIds
                + " UNION SELECT other_id FROM avoidance WHERE kind = 'BLOCK' AND user_id = " + me
                + " UNION SELECT user_id FROM avoidance WHERE kind = 'BLOCK' AND other_id = " + me);
        String silent = "(" + me + "," + away + ","
                + idsOf("SELECT other_id FROM avoidance WHERE kind = 'MUTE' AND user_id = " + me) + ")";
        String postInSight =
                " JOIN post p ON p.id = post_id AND NOT p.deleted AND p.state = 'LIVE' AND p.user_id NOT IN (" + away
                        + ") ";
        return Stream.of(
                        Sql.SOCIAL.rows(
                                "SELECT 'follow', COUNT(*) FROM follow WHERE followee_id = ? AND follower_id NOT IN "
                                        + silent,
                                me),
                        Sql.BLOG.rows(
                                "SELECT 'like', p.id, p.title, COUNT(*) FROM post_like l" + postInSight
                                        + "WHERE p.user_id = ? AND l.user_id NOT IN " + silent
                                        + " GROUP BY p.id, p.title",
                                me),
                        Sql.BLOG.rows(
                                "SELECT IF(c.replied_to_id = ?, 'reply', 'comment'), p.id, c.content, c.id, 'by', c.user_id FROM post_comment c"
                                        + postInSight
                                        + "WHERE ? IN (p.user_id, c.replied_to_id) AND c.state = 'LIVE' AND c.user_id IN "
                                        + userIds + " AND c.user_id NOT IN " + silent,
                                me,
                                me))
                .flatMap(List::stream)
                .map(row -> String.join(" ", row))
                .toList();
    }

    private static String idsOf(String query) {
        return Sql.SOCIAL.rows(query + " UNION SELECT 0").stream()
                .map(row -> row.get(0))
                .collect(Collectors.joining(","));
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
