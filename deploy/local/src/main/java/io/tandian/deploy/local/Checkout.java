package io.tandian.deploy.local;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Collectors;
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

    Path jar(Part service) {
        return built(service.id() + "/target/" + service.id() + "-boot.jar");
    }

    /** The classpath of a module under {@code deploy}. A release lists its libraries by relative paths. */
    String classpath(String module) {
        var target = "deploy/" + module + "/target/";
        var libraries = Disk.read(built(target + "classpath.txt")).strip().split(File.pathSeparator);
        return Stream.concat(
                        Stream.of(built(target + "classes")),
                        Arrays.stream(libraries).map(root::resolve))
                .map(Path::toString)
                .collect(Collectors.joining(File.pathSeparator));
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
