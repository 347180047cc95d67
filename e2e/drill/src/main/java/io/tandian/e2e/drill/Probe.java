package io.tandian.e2e.drill;

import java.time.Duration;
import java.util.Map;
import java.util.stream.Stream;

/** Tells whether the whole product works. Its two users are not in the ledger. */
final class Probe {
    private static final Duration DELIVERY = Duration.ofSeconds(2);

    private final Member author;
    private final Member reader;

    Probe(Api api) {
        author = new Member(api);
        reader = new Member(api);
    }

    /** Every service answers, and a new post goes through the broker to an inbox that exists already. */
    boolean passes() {
        if (!author.join().isOk()
                || !Stream.of(
                                "PUT /follow/" + author.id() + "/true",
                                "POST /user/sign",
                                "GET /shop/of/name",
                                "GET /feed/newest")
                        .allMatch(line -> reader.call(line).isOk())) {
            return false;
        }
        long post = author.call("POST /blog", Map.of(), Map.of("title", "Probe", "content", "Made up"))
                .data()
                .asLong();
        return Wait.until(DELIVERY, () -> reader.call("GET /feed/newest").data().asLong(0) == post);
    }
}
