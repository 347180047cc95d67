package io.tandian.blog.reading;

import io.tandian.blog.client.UserCards;
import io.tandian.blog.like.Likes;
import io.tandian.blog.post.Posts;
import io.tandian.common.blog.BlogView;
import io.tandian.common.blog.Post;
import io.tandian.common.blog.PublishedPosts;
import io.tandian.common.social.UserCard;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.springframework.stereotype.Service;

/** Joins posts with their authors and the reader's likes, in the same number of steps for any number of posts. */
@Service
class BlogViews {

    private final Posts posts;
    private final Likes likes;
    private final UserCards users;
    private final PublishedPosts published;
    private final Clock clock;

    BlogViews(Posts posts, Likes likes, UserCards users, PublishedPosts published, Clock clock) {
        this.published = published;
        this.posts = posts;
        this.likes = likes;
        this.users = users;
        this.clock = clock;
    }

    BlogView one(long id, @Nullable Long readerId) {
        return view(List.of(posts.get(id)), readerId).get(0);
    }

    /** Those of the posts that are live, in the order asked. */
    List<BlogView> all(List<Long> ids, @Nullable Long readerId) {
        return view(posts.getAll(ids), readerId);
    }

    private List<BlogView> view(List<Post> page, @Nullable Long readerId) {
        return published.view(page, readerId).orElseGet(() -> viewFromOwners(page, readerId));
    }

    private List<BlogView> viewFromOwners(List<Post> page, @Nullable Long readerId) {
        Function<Long, UserCard> authors =
                users.of(page.stream().map(Post::userId).toList());
        Set<Long> liked = readerId == null ? Set.of() : likes.likedBy(readerId, page);
        return page.stream()
                .map(post -> BlogView.of(post, authors.apply(post.userId()), liked.contains(post.id()), clock))
                .toList();
    }
}
