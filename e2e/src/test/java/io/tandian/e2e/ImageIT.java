package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.e2e.support.Pictures;
import io.tandian.e2e.support.Race;
import io.tandian.e2e.support.Reply;
import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.User;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ImageIT {

    private final User user = User.create();

    @Test
    void anUploadIsServedByItsContentAndNotByItsName() throws IOException {
        String path = user.upload(false);

        Reply image = get(path);

        assertThat(path).matches("/imgs/blogs/\\d+/\\w{32}\\.jpg");
        assertThat(image.header("Content-Type")).isEqualTo("image/jpeg");
        assertThat(image.header("X-Content-Type-Options")).isEqualTo("nosniff");
        assertThat(image.header("Cache-Control")).contains("max-age=31536000", "immutable");
        assertThat(Pictures.sizeOf(image)).isEqualTo("600x300");
        assertThat(Pictures.sizeOf(get(path + "?w=400"))).isEqualTo("400x200");
        assertThat(Pictures.sizeOf(get(path + "?w=800"))).isEqualTo("600x300");
    }

    @Test
    void tenPhotosOf48MegapixelsAtOnceAllSucceed() throws IOException {
        byte[] photo = Pictures.jpeg(8_000, 6_000);

        List<String> paths = Race.of(
                10,
                i -> user.call("POST /upload/blog").file("file", photo).data().asString());

        assertThat(paths).doesNotHaveDuplicates();
        assertThat(Pictures.sizeOf(get("/imgs" + paths.get(9)))).isEqualTo("2560x1920");
    }

    @Test
    void anImageIsServedUntilItsLastPostLetsGoOfIt() {
        String shared = user.upload(false);
        String own = user.upload(false);
        String kept = user.upload(true);
        long first = user.publish(Map.of("images", String.join(",", own, shared, kept)));
        long second = user.publish(Map.of("images", shared));
        assertThat(user.read(first).path("images").asString()).isEqualTo(String.join(",", own, shared, kept));
        assertThat(get(own + "?w=200").status()).isEqualTo(200);

        user.delete(first);

        get(own).assertRefused(404, "IMAGE_NOT_FOUND");
        get(own + "?w=200").assertRefused(404, "IMAGE_NOT_FOUND");
        assertThat(get(kept).status()).isEqualTo(200);
        assertThat(get(shared).status()).isEqualTo(200);
        user.call("PUT /blog/" + second).json(Map.of("images", "")).data();
        get(shared).assertRefused(404, "IMAGE_NOT_FOUND");
    }

    @ParameterizedTest
    @ValueSource(strings = {"DELETE /upload/blog?name=", "GET /upload/blog/delete?name="})
    void aDeletedUploadIsNeitherServedNorAttached(String delete) {
        String path = user.upload(true);

        user.call(delete + path).data();

        get(path).assertRefused(404, "IMAGE_NOT_FOUND");
        user.call("POST /blog")
                .json(Map.of("title", "t", "content", "c", "images", path))
                .send()
                .assertRefused(400, "IMAGE_PATH_INVALID");
    }

    private static Reply get(String path) {
        return Request.of("GET " + path).send();
    }

    @Test
    void anImageThatTheClientHasIsNotSentAgainAndARefusalIsNeverCached() {
        String path = User.create().upload(true);
        String tag = Request.of("GET " + path).send().header("ETag");

        Reply again = Request.of("GET " + path).header("If-None-Match", tag).send();
        Reply thumbnail = Request.of("GET " + path + "?w=100")
                .header("If-None-Match", tag)
                .send();
        Reply refused = Request.of("GET " + path + "?w=123").send();

        assertThat(again.status()).isEqualTo(304);
        assertThat(again.response().body()).isEmpty();
        assertThat(thumbnail.status()).isEqualTo(200);
        refused.assertRefused(400, "IMAGE_WIDTH_INVALID");
        assertThat(refused.response().headers().map()).doesNotContainKeys("cache-control", "etag");
    }
}
