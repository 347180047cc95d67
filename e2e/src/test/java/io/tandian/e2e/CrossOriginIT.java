package io.tandian.e2e;

import static io.tandian.e2e.support.SpareGateway.plain;
import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.SpareGateway;
import io.tandian.e2e.support.User;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@Order(Integer.MAX_VALUE) // So that the spare gateway does not run beside the other tests.
class CrossOriginIT {

    private static final String ALLOWED = "Access-Control-Allow-Origin";
    private static final String STRANGER = "https://stranger.example.com";

    private final User user = User.create();

    @Test
    void aListedOriginPassesThePreflightAndAnotherDoesNot() {
        Request preflight = plain(Request.of("OPTIONS /blog/1"))
                .header("Access-Control-Request-Method", "PUT")
                .header("Access-Control-Request-Headers", "authorization, x-no-view");

        Reply listed = preflight.header("Origin", SpareGateway.LISTED_ORIGIN).send();
        assertThat(listed.status()).isEqualTo(200);
        assertThat(listed.header(ALLOWED)).isEqualTo(SpareGateway.LISTED_ORIGIN);
        assertThat(listed.header("Access-Control-Allow-Headers")).contains("authorization", "x-no-view");
        assertThat(preflight.header("Origin", STRANGER).send().header(ALLOWED)).isNull();
    }

    @ParameterizedTest
    @CsvSource({"GET /user/me, 200", "GET /blog/987654321, 404", "GET /no/such/route, 404"})
    void aListedOriginCanReadAnswersAndErrorsAlike(String line, int status) {
        Reply reply = plain(user.call(line))
                .header("Origin", SpareGateway.LISTED_ORIGIN)
                .send();

        assertThat(reply.status()).isEqualTo(status);
        assertThat(reply.response().headers().allValues(ALLOWED)).containsExactly(SpareGateway.LISTED_ORIGIN);
        assertThat(reply.header("Access-Control-Expose-Headers")).contains("Retry-After", "X-Trace-Id");
    }

    @Test
    void anotherOriginIsServedWithoutPermissionAndCachesAreToldSo() {
        Reply reply =
                plain(user.call("GET /user/me")).header("Origin", STRANGER).send();

        assertThat(reply.status()).isEqualTo(200);
        assertThat(reply.header(ALLOWED)).isNull();
        assertThat(reply.response().headers().allValues("Vary")).contains("Origin");
    }
}
