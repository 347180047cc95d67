package io.tandian.e2e;

import static io.tandian.e2e.support.SpareGateway.plain;
import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.e2e.support.Pictures;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.SpareGateway;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;

@Order(Integer.MAX_VALUE) // So that the spare gateway does not run beside the other tests.
class RateLimitIT {

    private final User user = User.create();
    private final User other = User.create();
    private final long post = other.publish();

    /** Every guest of every test has the same address. */
    @AfterEach
    void forgetTheCounts() {
        Tandian.redis(
                redis -> redis.keys("tandian:rate:*").stream().map(redis::del).toList());
    }

    @Test
    void eachClientHasItsOwnBudgetForEachKindOfRequest() {
        plain(other.call("GET /blog/" + post)).data();
        forgetTheCounts();

        assertLimit(SpareGateway.WRITES, user.call("PUT /blog/like/" + post));
        assertLimit(SpareGateway.UPLOADS, user.call("POST /upload/blog").file("file", Pictures.jpeg(8, 8)));
        assertLimit(SpareGateway.READS, user.call("GET /blog/" + post));
        assertLimit(SpareGateway.READS, Request.of("GET /blog/" + post));

        Map.of("192.0.2.1", "X-Forwarded-For", "unknown", "X-Forwarded-For", "for=192.0.2.2", "Forwarded")
                .forEach((claim, header) -> plain(Request.of("GET /blog/" + post))
                        .header(header, claim)
                        .send()
                        .assertRefused(429, "RATE_LIMITED"));
        plain(other.call("PUT /blog/like/" + post + "/true")).data();
    }

    private static void assertLimit(int limit, Request request) {
        for (int i = 0; i < limit; i++) {
            plain(request).data();
        }
        Reply refusal = plain(request).send();
        refusal.assertRefused(429, "RATE_LIMITED");
        assertThat(Integer.parseInt(refusal.header("Retry-After"))).isBetween(1, 60);
    }
}
