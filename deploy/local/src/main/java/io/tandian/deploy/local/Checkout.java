package io.tandian.deploy.local;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The source tree and what Maven has built in it, or an unpacked release, which is laid out alike. */
record Checkout(Path root) {

    /** The checkout that holds the working directory. */
    static Checkout enclosing() {
        var start = Path.of("").toAbsolutePath();
        for (var directory = start; directory != null; directory = directory.getParent()) {
            if (Files.exists(directory.resolve("deploy/tools.sh"))) {
                return new Checkout(directory);
            }
        }
        throw new StackException(start + " is not inside a checkout of Tandian.");
    }

    /** A module's own jar. {@code module} is its folder. */
    Path jar(String module) {
        return built(module + "/target/" + Path.of(module).getFileName() + ".jar");
    }

    /** What a module needs besides. A release lists them by relative paths. */
    List<Path> dependencies(String module) {
        return Arrays.stream(Disk.read(built(module + "/target/classpath.txt"))
                        .strip()
                        .split(File.pathSeparator))
                .map(root::resolve)
                .toList();
    }

    /** The module's own jar comes first, since it may override files of its libraries. */
    List<Path> classpath(String module) {
        return Stream.concat(Stream.of(jar(module)), dependencies(module).stream())
                .toList();
    }

    /** Whether a build of these sources writes the file. */
    boolean builds(Path jar) {
        return jar.startsWith(root) && root.relativize(jar).toString().contains("/target/");
    }

    /** For what is slow to make and the same for every stack. */
    Path cache() {
        return root.resolve("deploy/local/target/cache");
    }

    private Path built(String path) {
        var file = root.resolve(path);
        if (!Files.exists(file)) {
            throw new StackException("%s is not built. Run `mvn -DskipTests package` in %s.".formatted(path, root));
        }
        return file;
    }
}
