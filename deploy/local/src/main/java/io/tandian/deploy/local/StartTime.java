package io.tandian.deploy.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Optional;

/** Tells a process from a later one that was given the same id. */
final class StartTime {
    private static final Path BOOT_ID = Path.of("/proc/sys/kernel/random/boot_id");
    private static final int STATE_FIELD = 0;
    private static final int THREADS_FIELD = 17;
    private static final int START_TICKS_FIELD = 19;

    private StartTime() {}

    /** Empty when no such process runs. */
    static Optional<String> of(long pid) {
        if (Files.exists(BOOT_ID)) {
            return onLinux(pid);
        }
        return ProcessHandle.of(pid)
                .flatMap(process -> process.info().startInstant())
                .map(Instant::toString);
    }

    // Here the JDK's answer moves when the clock is set, and it takes a zombie for alive. In a container
    // whose first process reaps nothing, every stopped daemon stays a zombie.
    private static Optional<String> onLinux(long pid) {
        try {
            var stat = new String(Files.readAllBytes(Path.of("/proc/" + pid + "/stat")), UTF_8);
            var fields = stat.substring(stat.lastIndexOf(')') + 2).split(" ", -1);
            // Ports and locks are held until the last thread has gone.
            if (fields[STATE_FIELD].equals("Z") && Integer.parseInt(fields[THREADS_FIELD]) <= 1) {
                return Optional.empty();
            }
            return Optional.of(Files.readString(BOOT_ID).strip() + "/" + fields[START_TICKS_FIELD]);
        } catch (IOException e) {
            return Optional.empty();
        }
    }
}
