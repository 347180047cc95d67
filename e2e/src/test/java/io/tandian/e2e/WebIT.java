package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.net.httpserver.HttpServer;
import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Tandian;
import java.io.File;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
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
        runPlaywright("playwright.log", Map.of(), "--grep-invert=@restarts");
    }

    @Test
    void aBadgeOutlivesARestartOfRedisAndTheGateway() throws IOException, InterruptedException {
        HttpServer restarter = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        restarter.createContext("/", exchange -> {
            try (exchange) {
                List.of(Part.REDIS, Part.GATEWAY).forEach(Tandian.STACK::stop);
                Tandian.recover();
                exchange.sendResponseHeaders(204, -1);
            }
        });
        restarter.start();
        try {
            runPlaywright(
                    "playwright-restarts.log",
                    Map.of(
                            "TANDIAN_RESTART_URL",
                            "http://127.0.0.1:" + restarter.getAddress().getPort()),
                    "--grep=@restarts");
        } finally {
            restarter.stop(0);
        }
    }

    private static void runPlaywright(String logName, Map<String, String> variables, String choice)
            throws IOException, InterruptedException {
        Path log = Path.of("target", logName);
        var command = new ProcessBuilder("npm", "run", "e2e", "--", choice)
                .directory(new File("../web"))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        command.environment().put("TANDIAN_URL", Tandian.STACK.gateway().toString());
        command.environment().putAll(variables);
        Process tests = command.start();
        try {
            assertThat(tests.waitFor(10, TimeUnit.MINUTES) && tests.exitValue() == 0)
                    .withFailMessage("The browser tests failed:%n%s", Files.readString(log))
                    .isTrue();
        } finally {
            tests.descendants().forEach(ProcessHandle::destroy);
            tests.destroy();
        }
    }
}
