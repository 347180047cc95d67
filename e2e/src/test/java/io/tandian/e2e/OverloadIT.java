package io.tandian.e2e;

import static io.tandian.e2e.support.Tandian.STACK;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.tandian.deploy.local.Part;
import io.tandian.e2e.support.Flood;
import io.tandian.e2e.support.Pictures;
import io.tandian.e2e.support.Race;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Sql;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import io.tandian.e2e.support.Wire;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Whatever one route suffers, the others go on. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class OverloadIT {

    private static final int SHOPS = 100_000;
    private static final int READERS = 7;

    /** For each parameter of an open route, the value that makes the most work, if that is not its maximum. */
    private static final Map<String, String> COSTLIEST = Map.of(
            "name", "zzz", "q", "s", "sortBy", "score", "x", "-60", "y", "-30", "minX", "-60.2", "minY", "-30.2",
            "maxX", "-59.8", "maxY", "-29.8");

    private final User author = User.create();
    private final User reader = User.create();
    private final long shop = User.admin().openShop(-60, -30);
    private final long post = author.publish(Map.of("shopId", shop));
    private final String image = author.upload(true);

    /** Their revisions and times are before any other, so only MySQL's scans meet them, and the other tests' indexes stay small. */
    @BeforeAll
    void addShopsAndWarmUp() {
        Sql.GEO.run(
                "INSERT INTO shop (id, name, type_id, images, x, y, sold, comments, score, fingerprint, deleted, revision, created_at, updated_at, changed_at)"
                        + " SELECT -n, CONCAT('Made-up shop ', n), 1, '', -60.1 + n % 317 / 2000, -30.1 + n % 331 / 2000, 0, 0, 0, MD5(n), FALSE, -n, 0, 0, FROM_UNIXTIME(1) FROM "
                        + Sql.NUMBERS + " WHERE n <= ?",
                SHOPS);
        reader.follow(author);
        cheapReads().forEach(read -> await().until(() -> read.send().status() == 200));
    }

    @AfterAll
    void removeShops() {
        Sql.GEO.run("DELETE FROM shop WHERE revision < 0");
    }

    @Test
    void manyDownloadsOfALargePhotoAllArriveWhole() throws IOException {
        String path = "/imgs"
                + author.call("POST /upload/blog?keep=true")
                        .file("file", Pictures.noisyPng(1_800))
                        .data()
                        .asString();
        byte[] photo = Request.of("GET " + path).send().response().body();
        assertThat(photo).hasSizeGreaterThan(9_000_000);
        List<Long> pids = STACK.pids(Part.BLOG_SERVICE);

        var downloads = Stream.generate(() -> Request.of("GET " + path)
                        .sendAsync()
                        .thenApply(reply -> Arrays.equals(reply.response().body(), photo)))
                .limit(48)
                .toList();

        assertTheOthersGoOn();
        assertThat(downloads).extracting(CompletableFuture::join).containsOnly(true);
        assertThat(STACK.pids(Part.BLOG_SERVICE)).isEqualTo(pids);
    }

    @Test
    void clientsThatSendSlowlyHoldUpNobodyElse() throws IOException {
        String head = "POST %s HTTP/1.1\r\nHost: x\r\nAuthorization: " + author.token()
                + "\r\nContent-Length: %d\r\nContent-Type: %s\r\n\r\n%s";
        List<Wire> uploads = Stream.generate(() -> new Wire(
                        head.formatted("/upload/blog", 5_000_000, "multipart/form-data; boundary=cut", "--cut\r\n")))
                .limit(210)
                .toList();
        List<Wire> posts = Stream.generate(() -> new Wire(head.formatted("/blog", 1_000, "application/json", "{")))
                .limit(50)
                .toList();
        try {
            assertTheOthersGoOn();
            assertThat(reader.publish()).isPositive();
            assertThat(posts.get(0).statusLine()).endsWith("408");
        } finally {
            uploads.forEach(Wire::close);
            posts.forEach(Wire::close);
        }
        await().ignoreExceptions()
                .untilAsserted(() -> assertThat(author.upload(false)).startsWith("/imgs/"));
    }

    @Test
    void aLockedPostHoldsUpNoOtherPost() throws SQLException {
        long locked = author.publish();
        try (Connection outsider = STACK.database(Part.BLOG_SERVICE);
                Statement sql = outsider.createStatement()) {
            outsider.setAutoCommit(false);
            sql.execute("SELECT id FROM post WHERE id = " + locked + " FOR UPDATE");
            try (Flood comments = new Flood(
                            40,
                            i -> reader.call("POST /blog/" + locked + "/comments")
                                    .json(Map.of("content", "Hello")));
                    Flood likes = new Flood(40, i -> reader.call("PUT /blog/like/" + locked + "/true"))) {
                await().until(() -> comments.answers() > 0 && likes.answers() > 0);

                assertTheOthersGoOn();
                assertThat(reader.comment(author.publish())).isPositive();
                reader.like(post, true);
                assertThat(comments.statuses()).containsOnly(503);
            }
        }
        await().untilAsserted(() -> reader.comment(locked));
    }

    @Test
    void aStoreThatHangsHoldsUpOnlyImages() throws Exception {
        String path = author.upload(true);
        Path file = Path.of(
                STACK.environment(Part.BLOG_SERVICE).get("TANDIAN_IMAGES_DIRECTORY"),
                path.substring("/imgs/".length()));
        assumeTrue(Files.exists(file), "Images are in a bucket");
        Path photo = Files.move(file, file.resolveSibling("aside"));
        Path pipe = file.resolveSibling("pipe");
        // Opening a named pipe waits until its other end is opened.
        assertThat(new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor())
                .isZero();
        Files.createLink(file, pipe);

        var downloads = Stream.generate(() -> Request.of("GET " + path).sendAsync())
                .limit(200)
                .toList();
        try {
            assertTheOthersGoOn();
            assertThat(downloads)
                    .noneMatch(download -> download.isDone() && download.join().status() == 200);
        } finally {
            Files.move(photo, file, StandardCopyOption.REPLACE_EXISTING);
            new RandomAccessFile(pipe.toFile(), "rw").close();
        }
        await().until(() -> downloads.stream().allMatch(CompletableFuture::isDone));
        assertThat(Request.of("GET " + path).send().status()).isEqualTo(200);
    }

    @Test
    void feedsAreServedWhileRedisLosesItsIndexesUnderLoad() {
        List<User> readers = User.create(20);
        readers.forEach(each -> each.follow(author));
        try (Flood feeds = new Flood(200, i -> readers.get(i % readers.size()).call("GET /blog/of/follow"))) {
            await().until(() -> feeds.answers() > 200);
            Tandian.pipeline(redis -> redis.keys("tandian:??????????:*").toCompletableFuture().join().stream()
                    .map(redis::unlink));

            assertThat(failuresAmong(
                            cheapReads()
                                    .filter(read -> !read.toString().endsWith("/blog/of/follow"))
                                    .toList(),
                            100))
                    .hasSizeLessThanOrEqualTo(1);
            assertThat(await().until(reader.call("GET /blog/of/follow?size=50")::send, reply -> reply.status() == 200)
                            .data()
                            .path("list")
                            .findValues("id"))
                    .extracting(JsonNode::asLong)
                    .contains(post);
        }
    }

    @Test
    void twoThousandConnectionsToOneRouteAreServedOrRefused() {
        try (Flood flood = new Flood(2_000, i -> Request.of("GET /shop/of/name?name=zzz"))) {
            await().until(() -> flood.statuses().containsAll(Set.of(200, 503)));

            assertTheOthersGoOn();
        }
    }

    @Test
    void costlySearchesHoldUpNoSearchThatRedisAnswers() {
        Request nearest = Request.of("GET /shop/of/type?x=60&y=30");
        try (Flood scans = new Flood(40, i -> Request.of("GET /shop/of/type?x=-60&y=-30&radius=50000&sortBy=score"))) {
            await().until(() -> scans.answers() > 0);

            assertThat(failuresAmong(List.of(nearest), 100)).hasSizeLessThanOrEqualTo(1);
        }
    }

    /** It takes the routes from the OpenAPI document, so it covers a new one without being told. */
    @ParameterizedTest
    @MethodSource("openReadsAtTheirCostliest")
    void aFloodOfOneOpenRouteHoldsUpNoOther(String address) {
        try (Flood flood = new Flood(64, i -> Request.of("GET " + address))) {
            await().until(() -> flood.answers() > 0);

            assertThat(failuresAmong(cheapReads().toList(), 14)).isEmpty();
        }
    }

    Stream<String> openReadsAtTheirCostliest() {
        return Request.of("GET /v3/api-docs")
                .send()
                .json()
                .path("paths")
                .propertyStream()
                .filter(path ->
                        path.getValue().has("get") && isOpen(path.getValue().path("get")))
                .map(path -> address(path.getKey(), path.getValue().path("get").path("parameters")));
    }

    private static boolean isOpen(JsonNode operation) {
        return !operation.has("security")
                || operation.path("security").valueStream().anyMatch(JsonNode::isEmpty);
    }

    private String address(String template, JsonNode parameters) {
        long id = template.startsWith("/shop") || template.endsWith("/shop")
                ? shop
                : template.matches("/(user|follow)/.*|.*/user") ? author.id() : post;
        String query = parameters
                .valueStream()
                .filter(parameter -> parameter.path("in").asString().equals("query"))
                .flatMap(parameter -> {
                    String name = parameter.path("name").asString();
                    if (template.equals("/search/posts") && name.equals("sortBy")) {
                        return Stream.empty();
                    }
                    String value = name.equals("id")
                            ? Long.toString(id)
                            : COSTLIEST.getOrDefault(
                                    name,
                                    parameter.path("schema").path("maximum").asString(null));
                    return Stream.ofNullable(value).map(present -> name + "=" + present);
                })
                .collect(joining("&"));
        return (template.startsWith("/imgs/") ? image : template.replace("{id}", Long.toString(id))) + "?" + query;
    }

    private void assertTheOthersGoOn() {
        assertThat(failuresAmong(cheapReads().toList(), 100)).hasSizeLessThanOrEqualTo(1);
    }

    /** At least one for each service, and some that need MySQL. */
    private Stream<Request> cheapReads() {
        return Stream.of(
                        "/blog/" + post,
                        "/blog/of/me",
                        "/blog/of/follow",
                        "/shop/" + shop,
                        "/shop-type/list",
                        "/follow/common/" + author.id(),
                        "/user/sign/count")
                .map(path -> reader.call("GET " + path));
    }

    private static List<Reply> failuresAmong(List<Request> reads, int count) {
        int rounds = (int) Math.ceil(count / (double) READERS);
        return Race.of(
                        READERS,
                        first -> IntStream.range(first, first + rounds)
                                .mapToObj(i -> reads.get(i % reads.size()).send())
                                .toList())
                .stream()
                .flatMap(List::stream)
                .filter(reply -> reply.status() != 200)
                .toList();
    }
}
