package io.tandian.common.blog;

import static java.util.Objects.requireNonNullElseGet;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonSetter;
import com.fasterxml.jackson.annotation.Nulls;
import io.swagger.v3.oas.annotations.media.Schema;
import io.tandian.common.social.UserCard;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import io.tandian.common.visibility.State;
import java.time.Clock;
import java.time.LocalDateTime;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A post as one reader sees it. {@code name} and {@code icon} are its author's. {@link BlogAssembler} builds it. */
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
        LocalDateTime updateTime,

        @Schema(description = "Absent if the shop was deleted, and perhaps while geo-service is down") @Nullable
        String shopName,

        List<PostPhoto> photos,

        @Schema(description = "Whether I follow its author") @JsonSetter(nulls = Nulls.AS_EMPTY)
        boolean following,

        @Schema(description = "Rises with each edit; see ifVersion") @JsonSetter(nulls = Nulls.AS_EMPTY)
        long version,

        @JsonSetter(nulls = Nulls.AS_EMPTY) boolean edited,

        @Schema(description = "Only for its author and moderators") @Nullable
        State state,

        @Schema(description = "Why it is held or hidden") @Nullable
        String reason,

        @Schema(description = "Only moderators see a post for which this is true") @Nullable
        Boolean authorBanned,

        @Schema(description = "The stars that it gives its shop, from 1 to 5") @Nullable
        Integer rating) {

    /** Fills in what the first release's JSON lacks. */
    public BlogView {
        photos = requireNonNullElseGet(photos, () -> PostPhoto.unsized(images));
        version = Math.max(version, Post.FIRST_VERSION);
    }

    /** For programs that know only these fields. */
    public BlogView(
            long id,
            @Nullable Long shopId,
            long userId,
            String name,
            String icon,
            String title,
            String content,
            String images,
            long liked,
            boolean isLike,
            long comments,
            LocalDateTime createTime,
            LocalDateTime updateTime) {
        this(
                id,
                shopId,
                userId,
                name,
                icon,
                title,
                content,
                images,
                liked,
                isLike,
                comments,
                createTime,
                updateTime,
                null,
                PostPhoto.unsized(images),
                false,
                Post.FIRST_VERSION,
                false,
                null,
                null,
                null,
                null);
    }

    /** For programs that know only these facts. Services use {@link BlogAssembler}, which applies the visibility rule. */
    public static BlogView of(Post post, UserCard author, boolean isLike, Clock clock) {
        PostFacts facts = new PostFacts(
                Map.of(post.userId(), author), Map.of(), isLike ? Set.of(post.id()) : Set.of(), Set.of(), Avoided.NONE);
        return BlogAssembler.view(Reader.GUEST, post, facts, clock);
    }
}
