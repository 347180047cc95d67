package io.tandian.deploy.local;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class StackIT {
    private static final List<Part> STORES = List.of(Part.MYSQL, Part.REDIS);

    private final Settings settings = new Settings(Ports.free(), Map.of(), false);
    private Stack stack;

    @BeforeEach
    void createStack(@TempDir Path directory) {
        stack = new Stack(Checkout.enclosing(), new Home(directory.resolve("a home")), line -> {});
    }

    @AfterEach
    void stopStack() {
        stack.stop(Part.all());
    }

    @Test
    void aBusyPortIsNamedWithItsVariableBeforeAnythingStarts() throws IOException {
        try (var other = new ServerSocket(settings.ports().of(Part.REDIS), 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> stack.start(STORES, settings))
                    .hasMessageContainingAll("Port " + other.getLocalPort(), "in use", "TANDIAN_PORT_REDIS");
        }
        assertThat(stack.daemon(Part.MYSQL).isRunning()).isFalse();
    }

    @Test
    void aProcessThatDiesShowsTheEndOfItsLog() {
        Disk.write(stack.home().data(Part.REDIS).resolve("appendonlydir/appendonly.aof.manifest"), "damaged\n");

        assertThatThrownBy(() -> stack.start(List.of(Part.REDIS), settings))
                .hasMessageContainingAll(
                        "redis exited", stack.home().log(Part.REDIS).toString(), "Invalid AOF manifest");
    }

    @Test
    void startingAgainRestartsOnlyWhatHasChanged() {
        stack.start(STORES, settings);
        long mysql = pid(Part.MYSQL);
        long redis = pid(Part.REDIS);

        stack.start(STORES, settings);
        assertThat(List.of(pid(Part.MYSQL), pid(Part.REDIS))).containsExactly(mysql, redis);

        stack.start(
                STORES,
                settings.renew(
                        Map.of("TANDIAN_PORT_REDIS", String.valueOf(Ports.free().of(Part.REDIS)))));
        assertThat(pid(Part.MYSQL)).isEqualTo(mysql);
        assertThat(pid(Part.REDIS)).isNotEqualTo(redis);
    }

    @Test
    void stoppingLeavesNoProcess() {
        stack.start(STORES, settings);
        var pids = STORES.stream().map(this::pid).toList();

        stack.stop(Part.all());

        assertThat(pids).allSatisfy(pid -> assertThat(StartTime.of(pid)).isEmpty());
        assertThat(stack.home().root().resolve("run")).isEmptyDirectory();
    }

    @Test
    void aProcessThatOnlySharesARecordedIdIsLeftAlone() throws IOException {
        var stranger = new ProcessBuilder("sleep", "60").start();
        try {
            stack.home().pidFile(Part.REDIS).write(Map.of("pid", stranger.pid(), "started", "long ago"));

            stack.stop(Part.all());

            assertThat(StartTime.of(stranger.pid())).isPresent();
        } finally {
            stranger.destroy();
        }
    }

    private long pid(Part part) {
        return stack.daemon(part).pid().orElseThrow();
    }
}
