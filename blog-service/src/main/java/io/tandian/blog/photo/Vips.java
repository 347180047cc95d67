package io.tandian.blog.photo;

import static java.nio.charset.StandardCharsets.UTF_8;

import cn.hutool.core.util.StrUtil;
import io.tandian.common.api.ApiException;
import io.tandian.common.api.ErrorCode;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import org.springframework.beans.factory.annotation.Value;
import org.springframework.stereotype.Component;

/** Runs libvips's programs, each as a child process that has limits, and none of this process's secrets. */
@Component
public class Vips {

    /** How a run ended. {@code output} has its warnings too. */
    record Run(boolean succeeded, String output) {}

    private static final Logger log = LoggerFactory.getLogger(Vips.class);
    private static final List<String> PROGRAMS = List.of("vips", "vipsheader");
    private static final int MAX_OUTPUT_BYTES = 256 * 1024;

    /** A gigabyte holds a progressive JPEG of 150 megapixels whole. An ordinary one takes under 100 MB. */
    private static final String LIMITED = "ulimit -c 0; ulimit -d 1048576; exec \"$0\" \"$@\"";

    private static final Map<String, String> ENVIRONMENT =
            Map.of("VIPS_BLOCK_UNTRUSTED", "1", "VIPS_CONCURRENCY", "2", "MALLOC_ARENA_MAX", "2");
    private static final Pattern INCOMPLETE =
            Pattern.compile("(?i)loading shared libraries|unsupported codec|no decoding plugin");

    /** A shell gives a program that a signal ended a status above this. */
    private static final int KILLED = 128;

    private final String searchPath;
    private final Duration timeLimit;

    /** @param searchPath folders in which to look for the programs, written like {@code PATH} */
    public Vips(
            @Value("${tandian.images.vips-path}") String searchPath,
            @Value("${tandian.images.decoding-time}") Duration timeLimit) {
        this.searchPath = searchPath;
        this.timeLimit = timeLimit;
        if (!isInstalled()) {
            log.warn(
                    "Uploads are refused until libvips is installed: libvips-tools on Debian, libvips on conda-forge. "
                            + "Its programs {} must be on PATH or in TANDIAN_VIPS_PATH",
                    PROGRAMS);
        }
    }

    final boolean isInstalled() {
        return PROGRAMS.stream().allMatch(program -> find(program).isPresent());
    }

    /** The words of the command line are parted by spaces, so it must hold nothing that a user gave. */
    Run run(Path folder, String commandLine) throws IOException {
        List<String> words = StrUtil.split(commandLine, ' ');
        Path program = find(words.get(0)).orElseThrow(() -> new ApiException(ErrorCode.PHOTOS_UNAVAILABLE));
        List<String> command = new ArrayList<>(List.of("/bin/sh", "-c", LIMITED, program.toString()));
        command.addAll(words.subList(1, words.size()));
        Path output = folder.resolve("output.txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(output.toFile());
        builder.environment().clear();
        builder.environment().putAll(ENVIRONMENT);
        builder.environment().put("TMPDIR", folder.toString());
        Process child = builder.start();
        try {
            if (!child.waitFor(timeLimit.toMillis(), TimeUnit.MILLISECONDS) || child.exitValue() > KILLED) {
                throw new ApiException(ErrorCode.IMAGE_TOO_COSTLY);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new ApiException(ErrorCode.UNAVAILABLE);
        } finally {
            child.destroyForcibly();
        }
        try (InputStream text = Files.newInputStream(output)) {
            String said = new String(text.readNBytes(MAX_OUTPUT_BYTES), UTF_8);
            if (child.exitValue() != 0 && INCOMPLETE.matcher(said).find()) {
                throw new ApiException(ErrorCode.PHOTOS_UNAVAILABLE);
            }
            return new Run(child.exitValue() == 0, said);
        }
    }

    private Optional<Path> find(String program) {
        return StrUtil.splitTrim(searchPath, File.pathSeparator).stream()
                .map(folder -> Path.of(folder, program).toAbsolutePath())
                .filter(Files::isExecutable)
                .findFirst();
    }
}
