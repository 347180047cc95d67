package io.tandian.gateway.limit;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class AllowanceTest {
    private static final int LIMIT = 3_010;

    private int inRedis;
    private int reports;

    @Test
    void oneGatewayAllowsExactlyTheLimitAndSeldomAsks() {
        Allowance allowance = new Allowance(LIMIT);

        assertThat(IntStream.range(0, LIMIT)).allMatch(use -> allows(allowance));
        assertThat(reports).isEqualTo(100);
        assertThat(IntStream.range(0, 50)).noneMatch(use -> allows(allowance));
    }

    @Test
    void eachFurtherGatewayAddsAtMostAHundredth() {
        List<Allowance> gateways =
                Stream.generate(() -> new Allowance(LIMIT)).limit(3).toList();
        Random random = new Random(1);

        long allowed = IntStream.range(0, 2 * LIMIT)
                .filter(use -> allows(gateways.get(random.nextInt(3))))
                .count();

        assertThat(allowed).isBetween(LIMIT - 2L * 30, LIMIT + 2L * 30);
    }

    private boolean allows(Allowance allowance) {
        int due = allowance.use();
        if (due == 0) {
            return true;
        }
        reports++;
        inRedis += due;
        allowance.learn(LIMIT - inRedis);
        return inRedis <= LIMIT;
    }
}
