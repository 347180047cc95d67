package io.tandian.e2e.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Pattern;

/** Says whether the peer, which the user started, got the JDK and the heap that Tandian has. */
final class Parity {

    private static final Pattern HEAP = Pattern.compile("-Xmx(\\d+)([kmgtKMGT]?)");

    private Parity() {}

    static String of(Processes tandian, Processes peer) {
        return peer.program(Peer.APP)
                .map(program -> describe(
                        isThisJava(program),
                        tandian.pids().keySet().stream()
                                .filter(Tandian::isService)
                                .map(tandian::jvmOptions)
                                .toList(),
                        peer.jvmOptions(Peer.APP)))
                .orElse("The peer's JDK and heap are not known without `--peer-pids`");
    }

    static String describe(boolean sameJdk, Collection<String> serviceOptions, String peerOptions) {
        OptionalLong largest = serviceOptions.stream()
                .flatMapToLong(options -> heap(options).stream())
                .max();
        return "The peer has %s JDK, and %s heap of Tandian's largest service"
                .formatted(
                        sameJdk ? "the same" : "**another**",
                        heap(peerOptions).equals(largest) ? "the" : "**not** the");
    }

    /** In bytes. The last option wins. */
    private static OptionalLong heap(String options) {
        return HEAP.matcher(options)
                .results()
                .mapToLong(option -> Long.parseLong(option.group(1))
                        << (10 * " kmgt".indexOf(option.group(2).toLowerCase(Locale.ROOT))))
                .reduce((earlier, later) -> later);
    }

    private static boolean isThisJava(Path program) {
        try {
            return Files.isSameFile(program, Path.of(System.getProperty("java.home"), "bin", "java"));
        } catch (IOException e) {
            return false;
        }
    }
}
