package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.e2e.support.Report;
import io.tandian.e2e.support.Samples;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.Stores;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.function.BooleanSupplier;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tools.jackson.databind.json.JsonMapper;

/** Measures the figures of export and erasure in docs/accounts.md. It checks the answers and judges no time. */
class AccountBenchmark {

    private static final Report REPORT = new Report("account-benchmark");
    private static final int POSTS = 5_000;
    private static final int PHOTOS = 2_000;
    private static final int PHOTO_BYTES = 300_000;

    private final User user = User.create();
    private final User bystander = User.create();
    private final long ownPost = bystander.publish();

    @Test
    void exportingAndErasingAUserWithManyPostsAndPhotos(@TempDir Path folder) throws IOException, InterruptedException {
        fill();
        Path file = folder.resolve("export.zip");
        Samples export = new Samples();
        long start = System.nanoTime();
        HttpClient.newHttpClient()
                .send(
                        HttpRequest.newBuilder(Tandian.STACK.gateway().resolve("/user/export"))
                                .version(HttpClient.Version.HTTP_1_1)
                                .header("authorization", user.token())
                                .build(),
                        HttpResponse.BodyHandlers.ofFile(file));
        export.addSince(start);
        try (ZipFile zip = new ZipFile(file.toFile())) {
            assertThat(zip.stream().filter(entry -> entry.getSize() == PHOTO_BYTES))
                    .hasSize(PHOTOS);
            assertThat(JsonMapper.shared().readTree(zip.getInputStream(zip.getEntry("posts.json"))))
                    .hasSize(POSTS);
        }
        REPORT.add("an export of " + Files.size(file) / 1_000_000 + " MB", export);

        watch("while warming up", after(Duration.ofSeconds(40)));
        watch("before the erasure", after(Duration.ofSeconds(20)));
        user.requestDeletion();
        user.endWait();
        Samples erasure = new Samples();
        start = System.nanoTime();
        watch(
                "during it",
                () -> Sql.BLOG.number(
                                "SELECT COUNT(*) FROM erased_user WHERE user_id = ? AND passes_done > 0", user.id())
                        == 1);
        erasure.addSince(start);
        REPORT.add("the erasure", erasure);
        watch("after it", after(Duration.ofSeconds(20)));
        assertThat(Stores.holding(List.of("blogs/" + user.id() + "/"))).isEmpty();
    }

    /** One client's requests, back to back. */
    private void watch(String when, BooleanSupplier isOver) {
        Samples reads = new Samples();
        Samples likes = new Samples();
        while (!isOver.getAsBoolean()) {
            for (int i = 0; i < 100; i++) {
                reads.time(bystander.call("GET /blog/hot")::data);
                likes.time(bystander.call("PUT /blog/like/" + ownPost)::data);
            }
        }
        REPORT.add("the hot list " + when, reads);
        REPORT.add("a like " + when, likes);
    }

    private static BooleanSupplier after(Duration time) {
        long end = System.nanoTime() + time.toNanos();
        return () -> System.nanoTime() > end;
    }

    private void fill() throws IOException {
        String path = "CONCAT('/imgs/blogs/" + user.id() + "/', LPAD(n, 32, '0'), '.jpg')";
        Sql.BLOG.run(
                "INSERT INTO image (path, created_at, width, height) SELECT " + path + ", n, 1, 1 FROM " + Sql.NUMBERS
                        + " WHERE n <= ?",
                PHOTOS);
        Sql.BLOG.run(
                "INSERT INTO post (user_id, title, content, images, created_at, updated_at) SELECT ?, 't', REPEAT('字', 500), IF(n <= ?, "
                        + path + ", ''), n, 0 FROM " + Sql.NUMBERS + " WHERE n <= ?",
                user.id(),
                PHOTOS,
                POSTS);
        Sql.BLOG.run(
                "INSERT INTO post_image (post_id, path) SELECT id, images FROM post WHERE user_id = ? AND images != ''",
                user.id());
        Path uploads = Files.createDirectories(Stores.images().resolve("blogs/" + user.id()));
        byte[] photo = new byte[PHOTO_BYTES];
        new Random(1).nextBytes(photo);
        photo[0] = (byte) 0xff;
        for (int n = 1; n <= PHOTOS; n++) {
            Files.write(uploads.resolve("%032d.jpg".formatted(n)), photo);
        }
    }
}
