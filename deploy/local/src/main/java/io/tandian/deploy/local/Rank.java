package io.tandian.deploy.local;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** {@code ./tandian rank}: runs the replay in feed-service's jar, on the given folder or else on the stack's own data. */
record Rank(Checkout checkout, Home home) {

    /** Returns the replay's exit status. */
    int run(Path invokedFrom, List<String> arguments) {
        if (namesFolder(arguments)) {
            return replay(invokedFrom, arguments);
        }
        var folder = home.root().resolve("history");
        try {
            System.err.println("Reading the local stack's posts, likes and follows");
            new HistoryExport(home, Settings.load(home).ports()).writeTo(folder);
            return replay(
                    invokedFrom,
                    Stream.concat(Stream.of(folder.toString()), arguments.stream())
                            .toList());
        } finally {
            Disk.delete(folder);
        }
    }

    private static boolean namesFolder(List<String> arguments) {
        return IntStream.range(0, arguments.size())
                .anyMatch(i -> !arguments.get(i).startsWith("-")
                        && (i == 0 || !arguments.get(i - 1).equals("--lists")));
    }

    private int replay(Path invokedFrom, List<String> arguments) {
        var command = new ArrayList<>(List.of(
                JavaCommand.JAVA,
                "-Xmx2g",
                "-XX:+UseSerialGC",
                "-cp",
                ClassData.join(checkout.classpath(Part.FEED_SERVICE.id())),
                "io.tandian.feed.replay.ReplayCommand"));
        command.addAll(arguments);
        try {
            return new ProcessBuilder(command)
                    .directory(invokedFrom.toAbsolutePath().toFile())
                    .inheritIO()
                    .start()
                    .waitFor();
        } catch (IOException e) {
            throw new StackException("Cannot run " + JavaCommand.JAVA, e);
        } catch (InterruptedException e) {
            throw StackException.interrupted(e);
        }
    }
}
