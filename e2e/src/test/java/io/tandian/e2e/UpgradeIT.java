package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import io.tandian.e2e.support.ApiCompatibility;
import io.tandian.e2e.support.FormatOne;
import io.tandian.e2e.support.Pictures;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.io.IOException;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.condition.DisabledIfSystemProperty;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;
import tools.jackson.databind.node.ObjectNode;

/** The shared stack was started on the data of {@link FormatOne}, and no other test has touched it yet. */
@Order(0)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
class UpgradeIT {

    private static final long QUEUED_POST = 5;

    private final User author = User.withPhone("13700000001");

    /** The author is above the pull threshold, and only a delivery gives such an author their first sent box. */
    @Test
    @Order(1)
    void theQueuedEventIsDelivered() {
        await().until(() -> Tandian.sentBoxOf(author).contains(QUEUED_POST));
        await().until(() -> Sql.BLOG.number("SELECT COUNT(*) FROM outbox") == 0);
    }

    @TestFactory
    Stream<DynamicTest> everyAnswerHoldsAllThatItDid() {
        return FormatOne.answers().valueStream().map(recorded -> {
            String line = recorded.required("request").asString();
            return DynamicTest.dynamicTest(line, () -> {
                Request request = recorded.has("as")
                        ? User.withPhone(recorded.get("as").asString()).call(line)
                        : Request.of(line);
                JsonNode released = recorded.required("answer");
                assertThat(withoutAdditions(request.send().json(), released)).isEqualTo(released);
            });
        });
    }

    @Test
    void earlierPostsAreCounted() {
        await().until(() -> author.call("GET /user/info/" + author.id())
                        .data()
                        .path("posts")
                        .asLong(-1)
                == 3);
    }

    @Test
    void earlierPostsCountForTheirShopAndAreFound() {
        await().until(() -> Request.of("GET /shop/1").data().path("posts").asInt() == 1);
        await().untilAsserted(
                        () -> assertThat(Request.of("GET /search/posts?q=两张照片").idsOnAllPages())
                                .containsExactly(1L));
    }

    @Test
    @DisabledIfSystemProperty(named = "replicated", matches = "true", disabledReason = "The images are in a folder")
    void earlierPhotosAreServedAndGetTheirSizes() throws IOException {
        JsonNode photos = await().until(
                        () -> author.read(1).path("photos"),
                        all -> all.findValues("width").size() == 2);

        assertThat(photos)
                .extracting(photo -> photo.path("width") + "x" + photo.path("height"))
                .containsExactly("48x32", "20x60");
        assertThat(Pictures.sizeOf(
                        Request.of("GET " + photos.at("/0/path").asString()).send()))
                .isEqualTo("48x32");
    }

    @Test
    void anEarlierIdempotencyKeyStillGivesItsPost() {
        JsonNode post = author.read(1);
        Map<String, Object> body = Map.of(
                "title", post.get("title"), "content", post.get("content"), "images", post.get("images"), "shopId", 1);

        assertThat(author.call("POST /blog")
                        .header("Idempotency-Key", "first")
                        .json(body)
                        .data()
                        .asLong())
                .isOne();
    }

    @Test
    void noReleasedRouteOrFieldIsRemovedOrChanged() {
        assertThat(ApiCompatibility.breaks(
                        FormatOne.apiDocument(),
                        Request.of("GET /v3/api-docs").send().json()))
                .isEmpty();
    }

    /** A copy of the answer without the fields that the released answer did not have. */
    private static JsonNode withoutAdditions(JsonNode answer, JsonNode released) {
        if (answer.isObject()) {
            ObjectNode kept = JsonMapper.shared().createObjectNode();
            answer.forEachEntry((name, value) -> {
                if (released.has(name)) {
                    kept.set(name, withoutAdditions(value, released.get(name)));
                }
            });
            return kept;
        }
        if (answer.isArray()) {
            return JsonMapper.shared()
                    .createArrayNode()
                    .addAll(IntStream.range(0, answer.size())
                            .mapToObj(i -> withoutAdditions(answer.get(i), released.path(i)))
                            .toList());
        }
        return answer;
    }
}
