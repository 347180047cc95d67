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
    private static final Node MYSQL = Node.first(Part.MYSQL);
    private static final Node REDIS = Node.first(Part.REDIS);
    private static final List<Node> STORES = List.of(MYSQL, REDIS);

    private final Settings settings = new Settings(Ports.free(Topology.SINGLE), Map.of(), Topology.SINGLE);
    private Stack stack;

    @BeforeEach
    void createStack(@TempDir Path directory) {
        stack = new Stack(Checkout.enclosing(), new Home(directory.resolve("a home")), line -> {});
    }

    @AfterEach
    void stopStack() {
        stack.stop(STORES);
    }

    @Test
    void aBusyPortIsNamedWithItsVariableBeforeAnythingStarts() throws IOException {
        try (var other = new ServerSocket(settings.ports().of(Part.REDIS), 1, InetAddress.getLoopbackAddress())) {
            assertThatThrownBy(() -> stack.start(STORES, settings))
                    .hasMessageContainingAll("Port " + other.getLocalPort(), "in use", "TANDIAN_PORT_REDIS");
        }
        assertThat(stack.daemon(MYSQL).isRunning()).isFalse();
    }

    @Test
    void aProcessThatDiesShowsTheEndOfItsLog() {
        Disk.write(stack.home().data(REDIS).resolve("appendonlydir/appendonly.aof.manifest"), "damaged\n");

        assertThatThrownBy(() -> stack.start(List.of(REDIS), settings))
                .hasMessageContainingAll("redis exited", stack.home().log(REDIS).toString(), "Invalid AOF manifest");
    }

    @Test
    void startingAgainRestartsOnlyWhatHasChanged() {
        stack.start(STORES, settings);
        long mysql = pid(MYSQL);
        long redis = pid(REDIS);

        stack.start(STORES, settings);
        assertThat(List.of(pid(MYSQL), pid(REDIS))).containsExactly(mysql, redis);

        stack.start(
                STORES,
                settings.renew(Map.of(
                        "TANDIAN_PORT_REDIS",
                        String.valueOf(Ports.free(Topology.SINGLE).of(Part.REDIS)))));
        assertThat(pid(MYSQL)).isEqualTo(mysql);
        assertThat(pid(REDIS)).isNotEqualTo(redis);
    }

    @Test
    void stoppingLeavesNoProcess() {
        stack.start(STORES, settings);
        var pids = STORES.stream().map(this::pid).toList();

        stack.stop(STORES);

        assertThat(pids).allSatisfy(pid -> assertThat(StartTime.of(pid)).isEmpty());
        assertThat(stack.home().root().resolve("run")).isEmptyDirectory();
    }

    @Test
    void aProcessThatOnlySharesARecordedIdIsLeftAlone() throws IOException {
        var stranger = new ProcessBuilder("sleep", "60").start();
        try {
            stack.home().pidFile(REDIS).write(Map.of("pid", stranger.pid(), "started", "long ago"));

            stack.stop(STORES);

            assertThat(StartTime.of(stranger.pid())).isPresent();
        } finally {
            stranger.destroy();
        }
    }

    private long pid(Node node) {
        return stack.daemon(node).pid().orElseThrow();
    }
}
