package io.tandian.common.blog;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import java.time.LocalDateTime;
import org.jspecify.annotations.Nullable;

/** A post as one reader sees it. {@code name} and {@code icon} are its author's. */
@Schema(name = "Blog")
public record BlogView(
        long id,
        @Nullable Long shopId,
        long userId,
        String name,
        String icon,
        String title,
        String content,
        String images,
        long liked,
        @JsonProperty("isLike") boolean isLike,
        long comments,
        LocalDateTime createTime,
        LocalDateTime updateTime) {}
