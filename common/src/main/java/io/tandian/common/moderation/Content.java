package io.tandian.common.moderation;

import io.tandian.common.blog.PostPhoto;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;
import org.springframework.util.StringUtils;

/** What a user wrote in a post, a comment or a profile, under the API's names. A profile's photo is its icon. */
public record Content(
        @Nullable String title,
        @Nullable String content,
        @Nullable String nickName,
        @Nullable String city,
        @Nullable String introduce,
        List<String> photos) {

    public static Content ofPost(String title, String content, @Nullable String images) {
        return new Content(title, content, null, null, null, PostPhoto.pathsIn(images));
    }

    public static Content ofComment(String content) {
        return new Content(null, content, null, null, null, List.of());
    }

    public static Content ofProfile(String nickName, String icon, @Nullable String city, @Nullable String introduce) {
        return new Content(null, null, nickName, city, introduce, icon.isEmpty() ? List.of() : List.of(icon));
    }

    /** The texts that it has, by their fields' names. */
    public Map<String, String> texts() {
        Map<String, String> texts = new LinkedHashMap<>();
        BiConsumer<String, @Nullable String> add = (field, text) -> {
            if (StringUtils.hasLength(text)) {
                texts.put(field, text);
            }
        };
        add.accept("title", title);
        add.accept("content", content);
        add.accept("nickName", nickName);
        add.accept("city", city);
        add.accept("introduce", introduce);
        return texts;
    }
}
