package io.tandian.e2e;

import static io.tandian.e2e.support.Tandian.STACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Race;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.io.IOException;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class OutageIT {

    private final User author = User.create();
    private final User reader = User.create();

    @BeforeEach
    void followAndRead() {
        reader.follow(author);
        becomeActive();
    }

    @AfterEach
    void recover() {
        Tandian.recover();
    }

    @Test
    void aPostIsAcceptedWhileTheBrokerIsDownAndDeliveredAfterwards() {
        STACK.stop(Part.ROCKETMQ_BROKER);

        long post = author.publish();

        assertThat(author.read(post).path("id").asLong()).isEqualTo(post);
        assertThat(Sql.BLOG.number("SELECT COUNT(*) FROM outbox")).isPositive();
        assertThat(Tandian.inboxOf(reader)).isEmpty();
        STACK.resume(Part.ROCKETMQ_BROKER);
        await().until(() -> Tandian.inboxOf(reader).contains(post));
        await().until(() -> Sql.BLOG.number("SELECT COUNT(*) FROM outbox") == 0);
        await("the view, which waited in the gateway")
                .until(() ->
                        Sql.STATS.number("SELECT COALESCE(SUM(pv), 0) FROM visit_day WHERE scope = ?", "blog:" + post)
                                == 1);
    }

    @Test
    void afterRedisRestartsFromAnOldSnapshotEveryReadIsRight() {
        User other = User.create();
        long old = author.publish();
        await().until(() -> Tandian.inboxOf(reader).contains(old));
        assertThat(Request.of("GET /blog/likes/" + old).ids()).isEmpty();
        assertThat(reader.call("GET /follow/common/" + other.id()).ids()).isEmpty();
        assertThat(author.read(old).path("liked").asInt()).isZero();
        STACK.stop(Part.REDIS);
        STACK.takeSnapshot(Part.REDIS);
        STACK.resume(Part.REDIS);
        becomeActive();

        long recent = author.publish();
        reader.like(old, true);
        other.follow(author);
        await().until(() -> Tandian.inboxOf(reader).contains(recent));
        STACK.kill(Part.REDIS);
        reader.call("GET /blog/of/follow").send().assertRefused(503, "UNAVAILABLE");
        STACK.restoreSnapshot(Part.REDIS);
        STACK.resume(Part.REDIS);

        assertThat(Tandian.inboxOf(reader)).as("the snapshot's inbox").containsExactly(old);
        assertThat(Reply.ids(firstAnswer(reader.call("GET /blog/of/follow")).path("list")))
                .containsExactly(recent, old);
        assertThat(Reply.ids(firstAnswer(Request.of("GET /blog/likes/" + old)))).containsExactly(reader.id());
        assertThat(Reply.ids(firstAnswer(reader.call("GET /follow/common/" + other.id()))))
                .containsExactly(author.id());
        assertThat(author.read(old).path("liked").asInt()).isOne();
        becomeActive();
    }

    @Test
    @Tag("slow")
    void afterEveryProcessIsKilledNothingAcknowledgedIsLost() {
        long post = author.publish();
        reader.like(post, true);
        long comment = reader.comment(post);
        String image = author.upload(true);

        Arrays.stream(Part.values()).forEach(STACK::kill);
        Tandian.recover();

        assertThat(reader.feed()).containsExactly(post);
        assertThat(reader.read(post).path("isLike").asBoolean()).isTrue();
        assertThat(Request.of("GET /blog/" + post + "/comments?").idsOnAllPages())
                .containsExactly(comment);
        assertThat(Request.of("GET " + image).send().status()).isEqualTo(200);
        long later = author.publish();
        await().until(() -> Tandian.inboxOf(reader).contains(later));
    }

    /** Reads until the reader has a new inbox. For a moment after Redis restarts, none is built. */
    private void becomeActive() {
        String pattern = "*:inbox:{" + reader.id() + "}";
        Tandian.redis(redis -> redis.keys(pattern).stream().map(redis::del).toList());
        await().until(() -> reader.call("GET /blog/of/follow").send().status() == 200
                && !Tandian.redis(redis -> redis.keys(pattern)).isEmpty());
    }

    /** The first answer that is not a 503. */
    private static JsonNode firstAnswer(Request request) {
        return await().until(request::send, reply -> reply.status() != 503).data();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void withRedisFullWhatMysqlCanAnswerIsServed(boolean withPulledAuthors) {
        int y = withPulledAuthors ? 20 : 21;
        long shop = User.admin().openShop(-70, y);
        long post = author.publish(Map.of("shopId", shop));
        reader.call("POST /user/sign").data();
        Tandian.pipeline(redis -> redis.keys("tandian:??????????:*").toCompletableFuture().join().stream()
                .map(redis::unlink));
        // It may or may not hold what every feed needs first.
        if (withPulledAuthors) {
            becomeActive();
            Tandian.redis(
                    redis -> redis.keys("*:inbox:*").stream().map(redis::del).toList());
        }
        try {
            Tandian.redis(redis -> redis.configSet("maxmemory", "1"));

            assertThat(reader.feed()).containsExactly(post);
            assertThat(Tandian.inboxOf(reader)).isEmpty();
            assertThat(reader.read(post).path("shopName").asString()).isEqualTo("A shop");
            assertThat(Request.of("GET /shop/of/type?x=-70&y=" + y).ids()).containsExactly(shop);
            assertThat(reader.call("GET /user/sign/count").data().asInt()).isOne();
            Stream.of(
                            "/blog/hot",
                            "/blog/likes/" + post,
                            "/feed/for-you",
                            "/feed/trending",
                            "/user/info/" + author.id(),
                            "/follow/common/" + author.id(),
                            "/user/sign/calendar",
                            "/shop-type/list")
                    .forEach(path -> reader.call("GET " + path).data());
        } finally {
            Tandian.redis(redis -> redis.configSet("maxmemory", "0"));
        }
    }

    @Test
    void anOutageIsSummarisedInTheLogs() throws IOException {
        STACK.kill(Part.MYSQL);
        long before = logLines();

        assertThat(Race.of(400, i -> Request.of("GET /blog/hot").send().status()))
                .containsOnly(503);

        assertThat(logLines() - before).isLessThan(50);
    }

    private static long logLines() throws IOException {
        return Files.readAllLines(STACK.logs(Part.GATEWAY).get(0)).size()
                + (long)
                        Files.readAllLines(STACK.logs(Part.BLOG_SERVICE).get(0)).size();
    }
}
