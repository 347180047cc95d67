package io.tandian.deploy.local;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;

/** The source tree, and what Maven has built in it. */
record Checkout(Path root) {

    /** The checkout that holds the working directory. */
    static Checkout enclosing() {
        var start = Path.of("").toAbsolutePath();
        for (var directory = start; directory != null; directory = directory.getParent()) {
            if (Files.exists(directory.resolve("deploy/local/pom.xml"))) {
                return new Checkout(directory);
            }
        }
        throw new StackException(start + " is not inside a checkout of Tandian.");
    }

    Path jar(Part service) {
        return built(service.id() + "/target/" + service.id() + "-boot.jar");
    }

    /** The classpath of a module under {@code deploy}. */
    String classpath(String module) {
        var target = "deploy/" + module + "/target/";
        return built(target + "classes")
                + File.pathSeparator
                + Disk.read(built(target + "classpath.txt")).strip();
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
