package io.tandian.e2e.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Runs another program to its end. */
final class Command {

    private Command() {}

    static String run(List<String> words) {
        return run(words, Map.of());
    }

    /** Returns all that it printed. */
    static String run(List<String> words, Map<String, String> variables) {
        ProcessBuilder builder = new ProcessBuilder(words).redirectErrorStream(true);
        builder.environment().putAll(variables);
        try {
            Process process = builder.start();
            String output = new String(process.getInputStream().readAllBytes(), UTF_8);
            if (process.waitFor() != 0) {
                throw new BenchException(words.get(0) + " failed:\n" + output.strip());
            }
            return output;
        } catch (IOException e) {
            throw new BenchException("Cannot run " + words.get(0), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new BenchException("Interrupted", e);
        }
    }
}
