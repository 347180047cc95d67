package io.tandian.blog.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.mockito.ArgumentMatchers.any;
import static org.mockito.Mockito.doThrow;
import static org.mockito.Mockito.spy;

import io.tandian.blog.BlogFixture;
import io.tandian.blog.photo.PhotoFormat;
import io.tandian.blog.photo.Photos;
import io.tandian.blog.photo.TestImages;
import io.tandian.blog.photo.Vips;
import io.tandian.common.blog.ImagePath;
import io.tandian.common.visibility.Reader;
import io.tandian.platform.redis.RateLimiter;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Base64;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.springframework.beans.factory.annotation.Autowired;
import org.springframework.transaction.support.TransactionTemplate;

class ImageLifeIT extends BlogFixture {

    @Autowired
    private Images images;

    @Autowired
    private Photos photos;

    @Autowired
    private ImageFiles files;

    @Autowired
    private ImageAccess access;

    @Autowired
    private Attachments attachments;

    @Autowired
    private ImageSettings settings;

    @Autowired
    private ImageStore store;

    @Autowired
    private RateLimiter limiter;

    @Autowired
    private TransactionTemplate transaction;

    @Test
    void onlyUploadsThatAreNeitherAttachedNorKeptAreSweptAfterADay() throws IOException {
        ImagePath abandoned = upload(1, false);
        ImagePath kept = upload(1, true);
        ImagePath attached = upload(1, false);
        transaction.executeWithoutResult(status -> attachments
                .prepare(1, List.of(), List.of(attached.servedPath()))
                .applyTo(1));
        files.thumbnail(abandoned.servedPath(), 100).close();

        pass(Duration.ofHours(23));
        images.sweep();
        assertThat(filesOf(1)).hasSize(4);

        pass(Duration.ofHours(2));
        images.sweep();
        assertThat(filesOf(1))
                .map(file -> file.getFileName().toString())
                .containsOnly(kept.fileName(), attached.fileName());
        assertThatThrownBy(() -> access.requireVisible(Reader.GUEST, abandoned.servedPath()))
                .hasMessageContaining("no such image");
        assertThat(files.original(kept.servedPath()).readAll()).isNotEmpty();
    }

    @Test
    void aThumbnailIsMadeOnce() throws IOException {
        ImagePath image = upload(2, true);
        Path original = filesOf(2).get(0);
        byte[] first = files.thumbnail(image.servedPath(), 200).readAll();

        Files.delete(original);

        assertThat(files.thumbnail(image.servedPath(), 200).readAll()).isEqualTo(first);
    }

    @Test
    void anImportedFileIsServedRedrawnAndAsWhatItReallyIs() throws IOException {
        Path imported = Files.createDirectories(Path.of(settings.directory(), "imported/blogs/old"))
                .resolve("a.jpg");
        Files.write(imported, TestImages.png(3_000, 2_000));
        jdbc.sql("INSERT INTO image (path, created_at) VALUES ('/imgs/blogs/old/a.jpg', 0)")
                .update();

        byte[] served = files.original("/imgs/blogs/old/a.jpg").readAll();

        assertThat(PhotoFormat.ofStored(served)).isEqualTo(PhotoFormat.PNG);
        assertThat(ImageIO.read(new ByteArrayInputStream(served)).getWidth()).isEqualTo(2_560);
        assertThat(PhotoFormat.ofStored(
                        files.thumbnail("/imgs/blogs/old/a.jpg", 100).readAll()))
                .isEqualTo(PhotoFormat.PNG);
    }

    @Test
    void aThumbnailThatCannotBeStoredIsStillServed(@TempDir Path folder) throws IOException {
        ImageStore readOnly = spy(new FolderStore(folder));
        readOnly.put("blogs/3/a.jpg", TestImages.jpeg(400, 300));
        doThrow(new UncheckedIOException(new IOException("No space left on device")))
                .when(readOnly)
                .put(any(), any());

        byte[] thumbnail = new ImageFiles(readOnly, photos)
                .thumbnail("/imgs/blogs/3/a.jpg", 100)
                .readAll();

        assertThat(ImageIO.read(new ByteArrayInputStream(thumbnail)).getWidth()).isEqualTo(100);
    }

    @Test
    void aUserPastTheDaysQuotaIsRefusedAndNobodyElse() {
        int whole = settings.megabytesPerDay() * 1024 * 1024;
        UploadQuota quota =
                new UploadQuota(limiter, new ImageSettings("", true, settings.megabytesPerDay(), settings.s3()));
        quota.take(71, whole - 5_000);

        assertThatThrownBy(() -> quota.take(71, 10_000)).hasMessageContaining("1000 MB");
        quota.take(72, 10_000);
    }

    @Test
    void withoutLibvipsTheOriginalStandsInForAMissingThumbnail() throws IOException {
        String path = upload(73, true).servedPath();
        ImageFiles without = new ImageFiles(store, new Photos(new Vips("", Duration.ofSeconds(1))));

        assertThat(without.thumbnail(path, 100).readAll())
                .isEqualTo(files.original(path).readAll());
    }

    private ImagePath upload(long userId, boolean keep) throws IOException {
        return images.upload(userId, file -> Files.write(file, TestImages.jpeg(400, 300)), keep);
    }

    private List<Path> filesOf(long userId) throws IOException {
        try (Stream<Path> all = Files.walk(Path.of(settings.directory()))) {
            return all.filter(file -> file.getParent().endsWith("blogs/" + userId))
                    .toList();
        }
    }

    @Test
    void theCheckerGetsAPhotosBytesAndAReportKeepsThemForModeratorsAlone() throws IOException {
        String path = upload(4, false).servedPath();
        assertThat(ImageIO.read(new ByteArrayInputStream(Base64.getDecoder()
                                .decode(access.attachmentOf(path).base64())))
                        .getWidth())
                .isEqualTo(400);
        long now = jdbc.sql("SELECT created_at FROM image WHERE path = ?")
                .param(path)
                .query(Long.class)
                .single();
        access.keepCopies(List.of(path), now + Duration.ofDays(3).toMillis());
        images.delete(4, path);
        pass(Duration.ofDays(2));
        images.sweep();

        assertThat(access.requireVisible(new Reader(9, true), path))
                .as("public")
                .isFalse();
        assertThatThrownBy(() -> access.requireVisible(new Reader(4), path)).hasMessageContaining("no such image");

        pass(Duration.ofDays(2));
        images.sweep();
        assertThat(filesOf(4)).isEmpty();
    }
}
