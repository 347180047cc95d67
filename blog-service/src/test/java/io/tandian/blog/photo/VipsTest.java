package io.tandian.blog.photo;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class VipsTest {

    @TempDir
    private Path programs;

    @ParameterizedTest
    @ValueSource(strings = {"exec /bin/sleep 600", "kill -SEGV $$"})
    void aDecoderThatHangsOrDiesCostsOnlyItsUpload(String script) throws IOException {
        for (String name : List.of("vips", "vipsheader")) {
            Files.writeString(programs.resolve(name), "#!/bin/sh\n" + script);
            Files.setPosixFilePermissions(programs.resolve(name), PosixFilePermissions.fromString("rwx------"));
        }
        Photos photos = new Photos(new Vips(programs.toString(), Duration.ofMillis(200)));

        // More often than there are decoders, so one that was not given back would show.
        for (int i = 0; i < 3; i++) {
            assertThatThrownBy(() -> photos.normalize(file -> Files.write(file, TestImages.jpeg(8, 8))))
                    .hasMessageContaining("too much time or memory");
        }
        await().until(() -> ProcessHandle.current()
                .children()
                .noneMatch(child -> child.info().command().orElse("").endsWith("sleep")));
    }

    @Test
    void withoutLibvipsAnUploadIsToldWhatToInstall() {
        Photos photos = new Photos(new Vips(programs.toString(), Duration.ofSeconds(1)));

        assertThat(photos.canDraw()).isFalse();
        assertThatThrownBy(() -> photos.normalize(file -> Files.write(file, TestImages.jpeg(8, 8))))
                .hasMessageContaining("libvips-tools");
    }
}
