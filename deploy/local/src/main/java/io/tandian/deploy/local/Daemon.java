package io.tandian.deploy.local;

import java.nio.file.Files;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;

/** A process that outlives the launcher and is found again through its pid file. */
record Daemon(Node node, Home home) {
    private static final Duration START_TIMEOUT = Duration.ofMinutes(4);
    private static final Duration STOP_TIMEOUT = Duration.ofSeconds(45);
    private static final int LINES_OF_LOG = 30;

    void start(Launch launch, List<Integer> ports) {
        var directory = Disk.createDirectory(home.directory(node));
        launch.files().forEach((name, content) -> Disk.write(directory.resolve(name), content));
        var log = home.log(node);
        if (!Files.exists(log)) {
            Disk.write(log, "");
        }

        long pid = Commands.detach(launch.command(), directory, launch.environment(), log);

        home.pidFile(node)
                .write(Map.of(
                        "pid", pid,
                        "started", StartTime.of(pid).orElse(""),
                        "fingerprint", launch.fingerprint(),
                        "ports", ports.stream().map(String::valueOf).collect(Collectors.joining(","))));
    }

    /** Empty unless the very process that was started still runs. */
    Optional<Long> pid() {
        var recorded = home.pidFile(node).read();
        return Optional.ofNullable(recorded.get("pid"))
                .map(Long::valueOf)
                .filter(pid -> StartTime.of(pid)
                        .filter(time -> time.equals(recorded.get("started")))
                        .isPresent());
    }

    boolean isRunning() {
        return pid().isPresent();
    }

    boolean runs(Launch launch) {
        return whileRunning("fingerprint").equals(Optional.of(launch.fingerprint()));
    }

    List<Integer> heldPorts() {
        return whileRunning("ports").stream()
                .flatMap(ports -> Arrays.stream(ports.split(",")))
                .map(Integer::valueOf)
                .toList();
    }

    /** Waits for the condition, and fails with the end of the log if the process dies first. */
    void await(String goal, BooleanSupplier condition) {
        boolean reached = Poll.until(START_TIMEOUT, () -> {
            if (!isRunning()) {
                throw failure("exited before it could " + goal);
            }
            return condition.getAsBoolean();
        });
        if (!reached) {
            throw failure("did not %s within %d minutes".formatted(goal, START_TIMEOUT.toMinutes()));
        }
    }

    /** Asks the process to end, and does not wait. */
    void terminate() {
        pid().flatMap(ProcessHandle::of).ifPresent(ProcessHandle::destroy);
    }

    /** Waits for a terminated process to end, and kills it if it takes too long. */
    void awaitExit() {
        Poll.until(STOP_TIMEOUT, () -> !isRunning());
        kill();
    }

    /** Sends a signal by its name, such as STOP. */
    void signal(String name) {
        pid().ifPresent(pid -> Commands.run(List.of("bash", "-c", "kill -s \"$0\" \"$1\"", name, pid.toString())));
    }

    void kill() {
        pid().flatMap(ProcessHandle::of).ifPresent(ProcessHandle::destroyForcibly);
        if (!Poll.until(STOP_TIMEOUT, () -> !isRunning())) {
            throw failure("cannot be stopped");
        }
        Disk.delete(home.pidFile(node).path());
    }

    private Optional<String> whileRunning(String key) {
        return isRunning() ? home.pidFile(node).get(key) : Optional.empty();
    }

    private StackException failure(String what) {
        var log = home.log(node);
        // Stack frames would push the cause out of sight.
        var end = Disk.tail(log, LINES_OF_LOG, line -> !line.startsWith("\tat "));
        return new StackException("%s %s. The end of %s:\n%s".formatted(node.id(), what, log, end));
    }
}
