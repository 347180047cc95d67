package io.tandian.blog.image;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import io.tandian.blog.BlogFixture;
import io.tandian.blog.post.Posts;
import io.tandian.common.blog.PostPhoto;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.springframework.beans.factory.annotation.Autowired;

class PhotoSizesIT extends BlogFixture {

    @Autowired
    private PhotoSizes sizes;

    @Autowired
    private ImageStore store;

    @Autowired
    private Posts posts;

    @Test
    void photosThatCameWithoutSizesAreMeasuredAndTheirCachedPostShowsIt() throws IOException {
        store.put("blogs/5/stored.jpg", jpeg(30, 20));
        store.put("imported/blogs/5/large.jpg", jpeg(3_000, 5_120));
        store.put("blogs/5/damaged.jpg", "not a photo".getBytes(UTF_8));
        List<String> paths = Stream.of("stored", "large", "damaged", "missing")
                .map(name -> "/imgs/blogs/5/" + name + ".jpg")
                .toList();
        long post = 300_000;
        jdbc.sql(
                        "INSERT INTO post (id, user_id, title, content, images, created_at, updated_at) VALUES (?, 5000, '', '', ?, 0, 0)")
                .params(post, String.join(",", paths) + ",https://example.com/link.jpg")
                .update();
        assertThat(photosOf(post)).extracting(PostPhoto::width).containsOnlyNulls();
        for (String path : paths) {
            jdbc.sql("INSERT INTO post_image (post_id, path) VALUES (?, ?)")
                    .params(post, path)
                    .update();
            jdbc.sql("INSERT INTO image (path, created_at) VALUES (?, 0)")
                    .param(path)
                    .update();
        }

        sizes.measureNext();

        assertThat(photosOf(post))
                .extracting(PostPhoto::width, PostPhoto::height)
                .containsExactly(
                        tuple(30, 20), tuple(1_500, 2_560), tuple(null, null), tuple(null, null), tuple(null, null));

        store.put("blogs/5/missing.jpg", jpeg(8, 6));
        jdbc.sql("UPDATE image SET measure_after = 0 WHERE path LIKE '/imgs/blogs/5/%'")
                .update();
        sizes.measureNext();

        assertThat(photosOf(post).get(3))
                .as("a file that was restored later")
                .isEqualTo(new PostPhoto(paths.get(3), 8, 6));
    }

    private List<PostPhoto> photosOf(long post) {
        return posts.findAll(List.of(post)).get(post).photos();
    }

    private static byte[] jpeg(int width, int height) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(width, height, BufferedImage.TYPE_3BYTE_BGR), "jpeg", bytes);
        return bytes.toByteArray();
    }
}
