package io.tandian.deploy.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;

/** Runs other programs. */
final class Commands {
    // Anything else, such as SPRING_DATASOURCE_URL or NAMESRV_ADDR, could point a process at the user's own servers.
    private static final Set<String> INHERITED =
            Set.of("PATH", "HOME", "USER", "LANG", "LC_ALL", "LC_CTYPE", "TZ", "TMPDIR", "LD_LIBRARY_PATH");

    // Job control gives the process a group of its own, out of reach of Ctrl-C. macOS has no setsid.
    private static final String DETACH = "set -m; nohup \"$@\" >>\"$0\" 2>&1 </dev/null & echo \"$!\"";

    private Commands() {}

    /** Starts a command that outlives the launcher, and returns its pid. */
    static long detach(List<String> command, Path directory, Map<String, String> environment, Path log) {
        var output = run(
                Stream.concat(Stream.of("bash", "-c", DETACH, log.toString()), command.stream())
                        .toList(),
                directory,
                environment);
        // Bash may print a warning first, about the locale for example.
        return Long.parseLong(output.substring(output.lastIndexOf('\n') + 1));
    }

    /** Runs a command to its end, and returns what it printed. */
    static String run(List<String> command) {
        return run(command, Path.of("").toAbsolutePath(), Map.of());
    }

    static String run(List<String> command, Path directory, Map<String, String> environment) {
        var builder = new ProcessBuilder(command).directory(directory.toFile()).redirectErrorStream(true);
        builder.environment().keySet().retainAll(INHERITED);
        builder.environment().putAll(environment);
        try {
            var process = builder.start();
            process.getOutputStream().close();
            var output = new String(process.getInputStream().readAllBytes(), UTF_8).strip();
            if (process.waitFor() != 0) {
                throw new StackException("`%s` failed:\n%s".formatted(String.join(" ", command), output));
            }
            return output;
        } catch (IOException e) {
            throw new StackException("Cannot run " + command.get(0), e);
        } catch (InterruptedException e) {
            throw StackException.interrupted(e);
        }
    }
}
