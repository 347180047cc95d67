package io.tandian.e2e;

import static io.tandian.e2e.support.Tandian.STACK;
import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.e2e.drill.Drill;
import io.tandian.e2e.drill.Outage;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class DrillIT {

    @AfterEach
    void recover() {
        Tandian.recover();
        User.forgetTokens();
    }

    @Test
    void theShortDrillLosesNothingAndLeavesEveryFeedRight() {
        assertThat(new Drill(STACK, 20261226, System.out::println).run(Outage.few()))
                .isEmpty();
    }
}
