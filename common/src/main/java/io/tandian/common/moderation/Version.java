package io.tandian.common.moderation;

import io.tandian.common.blog.Post;

/**
 * One version of a post, a comment or a profile.
 *
 * @param number rises with each edit
 * @param time when it was written
 */
public record Version(long number, long authorId, long time, Content content) {

    public static Version of(Post post) {
        return new Version(
                post.version(),
                post.userId(),
                post.updatedAt(),
                Content.ofPost(post.title(), post.content(), post.images()));
    }
}
