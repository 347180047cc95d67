package io.tandian.deploy.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Comparator;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** File access that fails with a message naming the file. */
final class Disk {
    private static final int TAIL_BYTES = 256 * 1024;

    private Disk() {}

    static String read(Path file) {
        try {
            return Files.readString(file);
        } catch (IOException e) {
            throw new StackException("Cannot read " + file, e);
        }
    }

    /** Replaces the file in one step with one that only its owner can read. */
    static void write(Path file, String content) {
        try {
            var draft = Files.createTempFile(
                    createDirectory(file.resolve("..").normalize()),
                    "draft",
                    null,
                    PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
            Files.writeString(draft, content, StandardOpenOption.SYNC);
            move(draft, file);
        } catch (IOException e) {
            throw new StackException("Cannot write " + file, e);
        }
    }

    static String tail(Path file, int count) {
        return tail(file, count, line -> true);
    }

    static String tail(Path file, int count, Predicate<String> wanted) {
        try (var channel = FileChannel.open(file)) {
            channel.position(Math.max(0, channel.size() - TAIL_BYTES));
            var lines = new String(Channels.newInputStream(channel).readAllBytes(), UTF_8)
                    .lines()
                    .filter(wanted)
                    .toList();
            return String.join("\n", lines.subList(Math.max(0, lines.size() - count), lines.size()));
        } catch (IOException e) {
            throw new StackException("Cannot read " + file, e);
        }
    }

    static Path createDirectory(Path directory) {
        try {
            return Files.createDirectories(directory);
        } catch (IOException e) {
            throw new StackException("Cannot create " + directory, e);
        }
    }

    /** Makes a missing directory, in such a way that an interrupted attempt never passes for a finished one. */
    static void createOnce(Path directory, Consumer<Path> creator) {
        if (Files.exists(directory)) {
            return;
        }
        var parent = createDirectory(directory.resolve("..").normalize());
        var draft = parent.resolve("draft-" + ProcessHandle.current().pid());
        try {
            delete(draft);
            creator.accept(draft);
            move(draft, directory);
        } catch (IOException e) {
            // Builds that run side by side may race to make the same directory, and either result will do.
            if (!Files.exists(directory)) {
                throw new StackException("Cannot create " + directory, e);
            }
        } finally {
            delete(draft);
        }
    }

    static void copy(Path source, Path target) {
        try (var tree = Files.walk(source)) {
            for (var path : tree.toList()) {
                Files.copy(path, target.resolve(source.relativize(path)), StandardCopyOption.COPY_ATTRIBUTES);
            }
        } catch (IOException e) {
            throw new StackException("Cannot copy " + source, e);
        }
    }

    static void delete(Path root) {
        if (!Files.exists(root)) {
            return;
        }
        try (var tree = Files.walk(root)) {
            for (var path : tree.sorted(Comparator.reverseOrder()).toList()) {
                Files.delete(path);
            }
        } catch (IOException e) {
            throw new StackException("Cannot delete " + root, e);
        }
    }

    private static void move(Path source, Path target) throws IOException {
        Files.move(source, target, StandardCopyOption.ATOMIC_MOVE);
    }
}
