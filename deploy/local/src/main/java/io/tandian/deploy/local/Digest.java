package io.tandian.deploy.local;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Short names for contents, to notice when they change. */
final class Digest {
    private record FileState(Path file, long size, FileTime modified) {}

    /** A stack asks for a jar's digest each time it checks a process. */
    private static final Map<FileState, String> FILE_DIGESTS = new ConcurrentHashMap<>();

    private Digest() {}

    static String of(String text) {
        return of(text.getBytes(UTF_8));
    }

    static String ofFile(Path file) {
        try {
            var state = new FileState(file, Files.size(file), Files.getLastModifiedTime(file));
            var digest = FILE_DIGESTS.get(state);
            if (digest == null) {
                digest = of(Files.readAllBytes(file));
                FILE_DIGESTS.put(state, digest);
            }
            return digest;
        } catch (IOException e) {
            throw new StackException("Cannot read " + file, e);
        }
    }

    private static String of(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(bytes), 0, 8);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }
}
