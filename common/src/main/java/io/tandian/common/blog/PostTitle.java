package io.tandian.common.blog;

/** A post's title as of one version of the post. */
public record PostTitle(long postId, long authorId, long version, String title) {

    public static PostTitle of(Post post) {
        return new PostTitle(post.id(), post.userId(), post.version(), post.title());
    }
}
