package io.tandian.deploy.local;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.security.SecureRandom;
import java.util.HexFormat;

/** The directory that holds all the state of one stack. */
record Home(Path root) {

    Home {
        root = root.toAbsolutePath().normalize();
    }

    /** The home of the stack that {@code ./tandian} runs. */
    static Home ofUser(Checkout checkout) {
        var chosen = System.getenv("TANDIAN_HOME");
        return new Home(chosen == null || chosen.isEmpty() ? checkout.root().resolve(".tandian") : Path.of(chosen));
    }

    Path directory(Node node) {
        return root.resolve(node.id());
    }

    Path data(Node node) {
        return directory(node).resolve("data");
    }

    Path application(Node service) {
        return directory(service).resolve("app");
    }

    Path log(Node node) {
        return root.resolve("logs").resolve(node.id() + ".log");
    }

    Path images() {
        return root.resolve("images");
    }

    Path tools() {
        return root.resolve("tools");
    }

    PropertiesFile pidFile(Node node) {
        return new PropertiesFile(root.resolve("run").resolve(node.id() + ".pid"));
    }

    PropertiesFile file(String name) {
        return new PropertiesFile(root.resolve(name + ".properties"));
    }

    /** The secret of that name, generated when it is first asked for. */
    String secret(String name) {
        var secrets = file("secrets");
        return secrets.get(name).orElseGet(() -> {
            var bytes = new byte[24];
            new SecureRandom().nextBytes(bytes);
            var secret = HexFormat.of().formatHex(bytes);
            secrets.put(name, secret);
            return secret;
        });
    }

    /** Runs the action unless another command is changing this stack. */
    void exclusively(Runnable action) {
        var file = Disk.createDirectory(root).resolve("lock");
        try (var channel = FileChannel.open(file, StandardOpenOption.CREATE, StandardOpenOption.WRITE);
                var lock = channel.tryLock()) {
            if (lock == null) {
                throw new StackException("Another command is at work on " + root + ". Try again when it has ended.");
            }
            action.run();
        } catch (IOException e) {
            throw new StackException("Cannot lock " + file, e);
        }
    }
}
