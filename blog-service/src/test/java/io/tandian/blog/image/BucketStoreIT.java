package io.tandian.blog.image;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import io.tandian.deploy.local.Topology;
import java.io.UncheckedIOException;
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
            assertThat(store.get("blogs/1/a.jpg")).contains(PHOTO);
            assertThat(store.get("blogs/1/b.jpg")).isEmpty();
            assertThatThrownBy(() -> stranger.get("blogs/1/a.jpg")).isInstanceOf(UncheckedIOException.class);

            stack.freeze(Part.SEAWEEDFS);
            assertThatThrownBy(() -> store.get("blogs/1/a.jpg")).isInstanceOf(UncheckedIOException.class);
            stack.thaw(Part.SEAWEEDFS);

            store.delete("blogs/1/a.jpg");
            store.delete("blogs/1/a.jpg");
            assertThat(store.get("blogs/1/a.jpg")).isEmpty();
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
}
