package io.tandian.common.blog;

import com.fasterxml.jackson.annotation.JsonProperty;
import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.api.ApiTime;
import io.tandian.common.social.UserCard;
import java.time.Clock;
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
        LocalDateTime updateTime) {

    public static BlogView of(Post post, UserCard author, boolean isLike, Clock clock) {
        return new BlogView(
                post.id(),
                post.shopId(),
                post.userId(),
                author.nickName(),
                author.icon(),
                post.title(),
                post.content(),
                post.images(),
                post.liked(),
                isLike,
                post.comments(),
                ApiTime.of(post.createdAt(), clock),
                ApiTime.of(post.updatedAt(), clock));
    }
}
