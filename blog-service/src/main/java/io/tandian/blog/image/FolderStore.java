package io.tandian.blog.image;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.Optional;
import java.util.UUID;

/** Files in a folder. */
final class FolderStore implements ImageStore {

    private final Path root;

    FolderStore(Path root) {
        this.root = root;
    }

    @Override
    public void put(String key, byte[] bytes) {
        Path file = root.resolve(key);
        Path folder = requireNonNull(file.getParent());
        Path partial = folder.resolve(UUID.randomUUID() + ".partial");
        try {
            Files.createDirectories(folder);
            try {
                Files.write(partial, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.DSYNC);
                Files.move(partial, file, StandardCopyOption.ATOMIC_MOVE);
            } finally {
                Files.deleteIfExists(partial);
            }
            try (FileChannel names = FileChannel.open(folder)) {
                names.force(true);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public Optional<StoredFile> open(String key) {
        Path file = root.resolve(key);
        try {
            long length = Files.size(file);
            return Optional.of(new StoredFile(Files.newInputStream(file), length));
        } catch (NoSuchFileException e) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    @Override
    public void delete(String key) {
        try {
            Files.deleteIfExists(root.resolve(key));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
