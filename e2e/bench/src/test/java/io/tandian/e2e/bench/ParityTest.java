package io.tandian.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;

class ParityTest {

    private static final List<String> SERVICES = List.of("-Xms64m -Xmx256m", "-Xmx384m -Xmx1g");

    @Test
    void comparesTheHeapsThatTakeEffect() {
        assertThat(Parity.describe(true, SERVICES, "-Xmx1024M")).doesNotContain("**");
        assertThat(Parity.describe(true, SERVICES, "-Xmx384m")).contains("**not** the heap");
        assertThat(Parity.describe(true, SERVICES, "")).contains("**not** the heap");
    }

    @Test
    void pointsOutAnotherJdk() {
        assertThat(Parity.describe(false, SERVICES, "-Xmx1073741824")).contains("**another** JDK, and the heap");
    }
}
