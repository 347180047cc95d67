package io.tandian.e2e;

import static io.tandian.e2e.support.Tandian.STACK;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/** A frozen process is worse than a dead one: it accepts connections, and only a timeout ends the wait. */
class FrozenDependencyIT {
    private final User author = User.create();
    private final long post = author.publish();

    @AfterEach
    void recover() {
        Arrays.stream(Part.values()).forEach(STACK::thaw);
        Tandian.recover();
        await().until(() -> author.call("GET /blog/of/me").send().status() == 200);
    }

    @Test
    void withoutRedisAUserIsToldToTryAgainAndStaysLoggedIn() {
        STACK.freeze(Part.REDIS);
        author.call("GET /user/me").send().assertRefused(503, "UNAVAILABLE");

        STACK.thaw(Part.REDIS);
        await().untilAsserted(() -> author.call("GET /user/me").data());
    }

    @Test
    void withoutSocialServicePostsStillShowWithoutTheirAuthorsNames() {
        Tandian.redis(redis -> redis.keys("*card*").stream().map(redis::del).toList());
        STACK.freeze(Part.SOCIAL_SERVICE);

        JsonNode shown = author.read(post);

        assertThat(shown.path("title").asString()).isEqualTo("A title");
        assertThat(shown.path("name").asString()).isEmpty();
        assertThat(author.call("GET /blog/of/me").ids()).containsExactly(post);
        author.call("GET /follow/following/" + author.id()).send().assertRefused(503, "UNAVAILABLE");

        STACK.thaw(Part.SOCIAL_SERVICE);
        await().until(() -> !author.read(post).path("name").asString().isEmpty());
    }

    @Test
    void withoutGeoServicePostsStillShowWithTheShopNamesThatRedisHolds() {
        long knownShop = User.admin().openShop(8, 8);
        long otherShop = User.admin().openShop(8, 9);
        author.publish(Map.of("shopId", knownShop));
        author.publish(Map.of("shopId", otherShop));
        User reader = User.create();
        reader.follow(author);
        Tandian.redis(redis -> redis.keys("*:shop:{" + otherShop + "}").stream()
                .map(redis::del)
                .toList());
        STACK.freeze(Part.GEO_SERVICE);

        for (Request page : List.of(author.call("GET /blog/of/me"), reader.call("GET /blog/of/follow"))) {
            assertThat(page.data().findParents("title"))
                    .extracting(card -> card.has("shopName"))
                    .containsExactly(false, true, false);
        }
    }

    @Test
    void withoutMysqlWhatRedisHoldsIsStillServed() {
        author.read(post);
        STACK.freeze(Part.MYSQL);

        author.call("POST /user/sign").send().assertRefused(503, "UNAVAILABLE");
        assertThat(Request.of("GET /blog/" + post).data().path("id").asLong()).isEqualTo(post);
    }

    @ParameterizedTest
    @EnumSource(names = {"BLOG_SERVICE", "SOCIAL_SERVICE", "MYSQL"})
    void withoutADependencyAReaderGetsA503AndNeverAShortFeed(Part dependency) {
        User reader = User.create();
        IntStream.range(0, Tandian.INBOX_CAP).forEach(i -> author.publish());
        reader.follow(author);
        assertThat(reader.feed()).hasSize(Tandian.INBOX_CAP + 1);
        // The last post lies past the inbox, so this page cannot be known to be whole.
        Request page = reader.call("GET /blog/of/follow?size=50");

        STACK.freeze(dependency);
        page.send().assertRefused(503, "UNAVAILABLE");

        STACK.thaw(dependency);
        assertThat(await().until(page::send, reply -> reply.status() != 503)
                        .data()
                        .path("list"))
                .hasSize(Tandian.INBOX_CAP + 1);
    }

    @Test
    void aFailureIsLoggedAsJsonUnderTheTraceIdThatTheClientGot() {
        STACK.freeze(Part.GEO_SERVICE);

        Reply refused = Request.of("GET /shop/of/name").send();

        refused.assertRefused(503, "UNAVAILABLE");
        assertThat(author.read(post).path("id").asLong()).isEqualTo(post);
        await().until(() -> Files.readAllLines(STACK.logs(Part.GATEWAY).get(0)).stream()
                .filter(line -> line.startsWith("{"))
                .map(line -> JsonMapper.shared().readTree(line).path("traceId").asString(""))
                .anyMatch(refused.header("X-Trace-Id")::equals));
    }
}
