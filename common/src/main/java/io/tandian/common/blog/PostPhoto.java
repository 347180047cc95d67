package io.tandian.common.blog;

import cn.hutool.core.util.StrUtil;
import io.swagger.v3.oas.annotations.media.Schema;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One entry of a post's {@code images}, with its size in pixels. A link to another site has no size. */
@Schema(name = "Photo")
public record PostPhoto(
        String path, @Nullable Integer width, @Nullable Integer height) {

    /** The entries of a comma-joined {@code images}. */
    public static List<String> pathsIn(@Nullable String images) {
        return StrUtil.splitTrim(images, ',');
    }

    /** The same entries, as photos with no sizes. */
    public static List<PostPhoto> unsized(String images) {
        return pathsIn(images).stream()
                .map(path -> new PostPhoto(path, null, null))
                .toList();
    }
}
