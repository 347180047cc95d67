package io.tandian.deploy.local;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** Finds the programs that do not come through Maven, in the same order as deploy/tools.sh. */
record Tools(List<Path> directories) {

    static Tools of(Checkout checkout) {
        var installed = Home.ofUser(checkout).tools();
        var path = Objects.requireNonNullElse(System.getenv("PATH"), "");
        var directories = new ArrayList<>(List.of(
                installed.resolve("mysql/bin"),
                installed.resolve("redis/bin"),
                installed.resolve("seaweedfs/bin"),
                installed.resolve("vips/bin")));
        Arrays.stream(path.split(File.pathSeparator))
                .filter(entry -> !entry.isEmpty())
                .forEach(entry -> directories.add(Path.of(entry).toAbsolutePath()));
        directories.add(Path.of("/usr/sbin"));
        return new Tools(directories);
    }

    /** The first program that has any of these names. */
    Path find(String... names) {
        return lookFor(names)
                .orElseThrow(() -> new StackException(
                        "Cannot find %s. Run `./tandian tools` to install it.".formatted(String.join(" or ", names))));
    }

    Optional<Path> lookFor(String... names) {
        return directories.stream()
                .flatMap(directory -> Arrays.stream(names).map(directory::resolve))
                .filter(file -> Files.isRegularFile(file) && Files.isExecutable(file))
                .findFirst();
    }
}
