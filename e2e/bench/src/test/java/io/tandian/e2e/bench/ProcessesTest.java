package io.tandian.e2e.bench;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;

class ProcessesTest {

    @Test
    @EnabledOnOs(OS.LINUX)
    void theCompilersTimeIsAPartOfAJvmsTime() {
        Processes self =
                new Processes(Map.of("self", List.of(ProcessHandle.current().pid())));

        assertThat(self.compileTime()).isPositive().isLessThan(Duration.ofMillis((long)
                Processes.sum(self.cpuMillis())));
    }
}
