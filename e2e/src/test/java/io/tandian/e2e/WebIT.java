package io.tandian.e2e;

import static java.util.concurrent.TimeUnit.MINUTES;
import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.e2e.support.Tandian;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@EnabledIfSystemProperty(
        named = "tandian.web",
        matches = "true",
        disabledReason = "Needs Node, Chromium and the built client, which ./tandian test provides")
@Order(1) // Like RankingIT, it expects its own posts at the top of For you.
class WebIT {

    @Test
    void theClientPassesItsTestsInABrowser() throws IOException, InterruptedException {
        Path log = Path.of("target/playwright.log");
        var command = new ProcessBuilder("npm", "run", "e2e")
                .directory(new File("../web"))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().put("TANDIAN_URL", Tandian.STACK.gateway().toString());

        Process tests = command.start();
        try {
            assertThat(tests.waitFor(10, MINUTES) && tests.exitValue() == 0)
                    .withFailMessage("The browser tests failed:%n%s", Files.readString(log))
                    .isTrue();
        } finally {
            tests.descendants().forEach(ProcessHandle::destroy);
            tests.destroy();
        }
    }
}
