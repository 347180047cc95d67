package io.tandian.blog.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpServer;
import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import io.tandian.deploy.local.Topology;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Map;
import org.junit.jupiter.api.Test;

class BucketStoreIT {

    private static final byte[] PHOTO = {1, 2, 3};

    @Test
    void filesLastUntilTheyAreDeletedAndAnOutageIsNeverTakenForAMissingFile() {
        assumeTrue(TestStack.hasSeaweedFs(), "Needs SeaweedFS, which ./tandian test installs from conda-forge");
        try (TestStack stack = TestStack.start(new Topology(1, 0, true, false), Map.of(), Part.SEAWEEDFS);
                BucketStore store =
                        connect(stack, stack.environment(Part.BLOG_SERVICE).get("TANDIAN_S3_SECRET_KEY"));
                BucketStore stranger = connect(stack, "wrong")) {
            await().ignoreExceptions().untilAsserted(() -> store.put("blogs/1/a.jpg", PHOTO));
            assertThat(store.open("blogs/1/a.jpg").map(StoredFile::readAll)).contains(PHOTO);
            assertThat(store.open("blogs/1/b.jpg")).isEmpty();
            assertThatThrownBy(() -> stranger.open("blogs/1/a.jpg")).isInstanceOf(UncheckedIOException.class);

            stack.freeze(Part.SEAWEEDFS);
            assertThatThrownBy(() -> store.open("blogs/1/a.jpg")).isInstanceOf(UncheckedIOException.class);
            stack.thaw(Part.SEAWEEDFS);

            store.delete("blogs/1/a.jpg");
            store.delete("blogs/1/a.jpg");
            assertThat(store.open("blogs/1/a.jpg")).isEmpty();
        }
    }

    private static BucketStore connect(TestStack stack, String secretKey) {
        Map<String, String> variables = stack.environment(Part.BLOG_SERVICE);
        return new BucketStore(new ImageSettings.S3(
                variables.get("TANDIAN_S3_BUCKET"),
                variables.get("TANDIAN_S3_ENDPOINT"),
                "us-east-1",
                true,
                variables.get("TANDIAN_S3_ACCESS_KEY"),
                secretKey));
    }

    /** SeaweedFS answers 404 whatever the user's rights, so a stand-in gives the answer that S3 gives. */
    @Test
    void aKeyThatIsDeniedToAUserWhoMayNotListIsMissing() throws IOException {
        HttpServer s3 = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        s3.createContext("/", exchange -> {
            byte[] body = "<Error><Code>AccessDenied</Code></Error>".getBytes(UTF_8);
            exchange.sendResponseHeaders(403, body.length);
            exchange.getResponseBody().write(body);
            exchange.close();
        });
        s3.start();
        try (BucketStore store = new BucketStore(new ImageSettings.S3(
                "images", "http://127.0.0.1:" + s3.getAddress().getPort(), "us-east-1", true, "key", "secret"))) {
            assertThat(store.open("thumbnails/100/blogs/1/a.jpg")).isEmpty();
            assertThatThrownBy(() -> store.put("blogs/1/a.jpg", PHOTO)).isInstanceOf(UncheckedIOException.class);
        } finally {
            s3.stop(0);
        }
    }
}
