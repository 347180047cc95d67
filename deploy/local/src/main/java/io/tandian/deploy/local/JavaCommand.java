package io.tandian.deploy.local;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The command line of a JVM that is tuned to start quickly and stay small, rather than for peak speed. */
final class JavaCommand {
    static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    private final List<String> words = new ArrayList<>(List.of(
            JAVA,
            "-XX:TieredStopAtLevel=1",
            "-XX:+UseSerialGC",
            "-XX:+ExitOnOutOfMemoryError",
            "-Xms64m",
            "@" + ClassData.OPTIONS_FILE,
            "--enable-native-access=ALL-UNNAMED"));

    /** Nacos and RocketMQ, clients and servers alike, write under {@code user.home}, so it is the given directory. */
    JavaCommand(Path directory, int heapMegabytes) {
        words.add("-Xmx" + heapMegabytes + "m");
        property("user.home", directory);
        property("file.encoding", "UTF-8");
        property("java.awt.headless", true);
    }

    JavaCommand property(String name, Object value) {
        words.add("-D" + name + "=" + value);
        return this;
    }

    JavaCommand open(String... basePackages) {
        Arrays.stream(basePackages).forEach(name -> words.add("--add-opens=java.base/" + name + "=ALL-UNNAMED"));
        return this;
    }

    JavaCommand add(List<String> arguments) {
        words.addAll(arguments);
        return this;
    }

    List<String> run(String... arguments) {
        return Stream.concat(words.stream(), Arrays.stream(arguments)).toList();
    }
}
