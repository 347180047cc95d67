package io.tandian.e2e;

import static io.tandian.e2e.support.Tandian.STACK;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.common.identity.InternalHeaders;
import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.SpareGateway;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import io.tandian.e2e.support.Wire;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import tools.jackson.databind.JsonNode;

class GatewayIT {

    private final User user = User.create();

    @Test
    void aForgedIdentityIsDropped() {
        String secret = STACK.environment(Part.GATEWAY).get("TANDIAN_INTERNAL_SECRET");
        long othersPost = User.create().publish();

        Request.of("GET /user/me")
                .header("x-tandian-user", Long.toString(user.id()))
                .header("X-Tandian-Secret", secret)
                .send()
                .assertRefused(401, "LOGIN_REQUIRED");
        user.call("DELETE /blog/" + othersPost)
                .header("X-Tandian-Admin", "true")
                .send()
                .assertRefused(403, "NOT_OWNER");
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = ".*_SERVICE")
    void aServiceRefusesADirectCall(Part service) {
        Request.of("GET /internal/openapi")
                .to(STACK.port(service))
                .header("X-Tandian-User", Long.toString(user.id()))
                .header("X-Tandian-Secret", "a guess")
                .send()
                .assertRefused(403, "GATEWAY_REQUIRED");
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/internal/openapi",
                "/internal/users/1/followees",
                "/user/../internal/openapi",
                "/blog/%2e%2e/internal/openapi",
                "/social-service/internal/openapi",
                "/actuator/health",
                "/user/1/nothing"
            })
    void thereIsNoRouteTo(String path) {
        user.call("GET " + path).send().assertRefused(404, "ROUTE_NOT_FOUND");
    }

    @Test
    void aStaleTokenIsIgnoredOnAnOpenRouteAndRefusedElsewhere() {
        Request.of("GET /blog/hot").header("authorization", "stale").data();
        Request.of("GET /blog/of/follow")
                .header("authorization", "stale")
                .send()
                .assertRefused(401, "LOGIN_REQUIRED");
    }

    @Test
    void aLargeBodyOfUndeclaredLengthIsCutOff() {
        byte[] body = ("{\"title\":\"t\",\"content\":\"c\"" + " ".repeat(70_000) + "}").getBytes(UTF_8);

        user.call("POST /blog")
                .body("application/json", BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))
                .send()
                .assertRefused(413, "BODY_TOO_LARGE");
        assertThat(user.call("GET /blog/of/me").ids()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"%zz", "a|b{}", "咖啡"})
    void anAddressWithBareCharactersReachesItsService(String bare) throws IOException {
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), STACK.port(Part.GATEWAY))) {
            String request = "GET /blog/hot?size=" + bare + " HTTP/1.1\r\nHost: x\r\nConnection: close\r\n\r\n";
            socket.getOutputStream().write(request.getBytes(UTF_8));

            assertThat(new String(socket.getInputStream().readAllBytes(), UTF_8))
                    .contains("FIELD_WRONG_TYPE", "size");
        }
    }

    @Test
    void aClientThatAsksForTheClassicStyleGetsItThoughTheSettingIsOff() {
        Request read = user.call("GET /blog/" + user.publish(Map.of("content", "<b>")));

        assertThat(read.data().path("content").asString()).isEqualTo("<b>");
        assertThat(read.header("X-Api-Style", "classic").data().path("content").asString())
                .isEqualTo("&lt;b&gt;");
    }

    @Test
    void theAnswerIsJsonWhateverTheClientAccepts() {
        assertThat(user.call("GET /user/me")
                        .header("Accept", "application/xml")
                        .data()
                        .path("id")
                        .asLong())
                .isEqualTo(user.id());
    }

    @Test
    void oneDocumentDescribesEveryServiceAndAPageShowsIt() {
        JsonNode document = Request.of("GET /v3/api-docs").send().json();

        assertThat(document.path("paths").propertyNames())
                .contains("/user/login", "/blog/{id}", "/blog/of/follow")
                .noneMatch(path -> path.startsWith("/internal"));
        assertThat(document.at("/paths/~1blog/post/security/0").has("token")).isTrue();
        assertThat(document.at("/components/schemas/Blog/required")
                        .valueStream()
                        .map(JsonNode::asString))
                .contains("isLike", "images")
                .doesNotContain("shopId");
        assertThat(document.findValuesAsString("$ref"))
                .allMatch(reference -> document.at(reference.substring(1)).isObject());
        assertThat(Request.of("GET /docs").send().header("Content-Type")).startsWith("text/html");
        assertThat(Request.of("GET /webjars/swagger-ui/swagger-ui-bundle.js")
                        .send()
                        .status())
                .isEqualTo(200);
    }

    @Test
    void noOtherOriginIsAllowedByDefault() {
        Reply reply = Request.of("GET /blog/hot")
                .header("Origin", SpareGateway.LISTED_ORIGIN)
                .send();

        assertThat(reply.status()).isEqualTo(200);
        assertThat(reply.header("Access-Control-Allow-Origin")).isNull();
    }

    @ParameterizedTest
    @CsvSource({"5000, 1, 414, ADDRESS_TOO_LONG", "1, 9000, 431, HEADERS_TOO_LARGE"})
    void aHeadThatIsTooLargeIsRefusedInTheEnvelope(int query, int header, int status, String errorCode) {
        assertThat(Request.of("GET /blog/hot?a=" + "a".repeat(query))
                        .header("X-Padding", "a".repeat(header))
                        .send()
                        .assertRefused(status, errorCode))
                .containsAnyOf("4096", "8192");
    }

    @Test
    void aServiceDoesNoWorkForACallerWhoHasGone() {
        User user = User.create();

        Request.of("POST /user/sign")
                .to(Tandian.STACK.port(Part.STATS_SERVICE))
                .header(
                        InternalHeaders.SECRET,
                        Tandian.STACK.environment(Part.GATEWAY).get("TANDIAN_INTERNAL_SECRET"))
                .header(InternalHeaders.USER, Long.toString(user.id()))
                .header(InternalHeaders.TIME_LEFT, "0")
                .send()
                .assertRefused(503, "UNAVAILABLE");

        assertThat(user.call("GET /user/sign/count")
                        .header(InternalHeaders.TIME_LEFT, "0")
                        .data()
                        .asInt())
                .isZero();
    }

    @Test
    void aReadDoesNotWaitForABodyThatItHasNoUseFor() throws IOException {
        try (Wire read = new Wire("GET /shop-type/list HTTP/1.1\r\nHost: x\r\nContent-Length: 1000\r\n\r\n{")) {
            assertThat(read.statusLine()).endsWith("200");
        }
    }
}
