package io.tandian.blog.photo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.time.Duration;
import org.junit.jupiter.api.Test;

class MemoryBudgetTest {

    private final MemoryBudget budget = new MemoryBudget(100, Duration.ofMillis(20));

    @Test
    void admitsWorkThatFitsBesideOtherWork() {
        assertThat(budget.spend(60, () -> budget.spend(40, () -> "done"))).isEqualTo("done");
    }

    @Test
    void givesUpOnWorkThatWaitsTooLong() {
        assertThatThrownBy(() -> budget.spend(60, () -> budget.spend(41, () -> "done")))
                .isInstanceOfSatisfying(
                        ApiException.class,
                        refusal -> assertThat(refusal.code()).isEqualTo(ErrorCode.UNAVAILABLE));
    }

    @Test
    void workLargerThanTheBudgetRunsAlone() {
        assertThat(budget.spend(500, () -> "done")).isEqualTo("done");
        assertThatThrownBy(() -> budget.spend(500, () -> budget.spend(1, () -> "done")))
                .isInstanceOf(ApiException.class);
    }

    @Test
    void failedWorkGivesItsShareBack() {
        assertThatThrownBy(() -> budget.spend(100, () -> {
                    throw new IllegalStateException();
                }))
                .isInstanceOf(IllegalStateException.class);

        assertThat(budget.spend(100, () -> "done")).isEqualTo("done");
    }
}
