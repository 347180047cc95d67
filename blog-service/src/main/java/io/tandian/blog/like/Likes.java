package io.tandian.blog.like;

import io.tandian.blog.client.UserCards;
import io.tandian.blog.post.Post;
import io.tandian.blog.post.Posts;
import io.tandian.common.redis.IndexGuard;
import io.tandian.common.social.UserCard;
import java.time.Clock;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.springframework.stereotype.Service;

/** A like's row and its post's count change together, under the post's lock, so the two cannot drift. */
@Service
public class Likes {

    private final LikeMapper mapper;
    private final LikerIndex index;
    private final Posts posts;
    private final UserCards users;
    private final IndexGuard guard;
    private final Clock clock;

    Likes(LikeMapper mapper, LikerIndex index, Posts posts, UserCards users, IndexGuard guard, Clock clock) {
        this.mapper = mapper;
        this.index = index;
        this.posts = posts;
        this.users = users;
        this.guard = guard;
        this.clock = clock;
    }

    /** The ids of those of the posts that the user likes. */
    public Set<Long> likedBy(long userId, List<Post> page) {
        List<Long> ids =
                page.stream().filter(post -> post.liked() > 0).map(Post::id).toList();
        return ids.isEmpty() ? Set.of() : mapper.findLiked(userId, ids);
    }

    LikeState toggle(long userId, long postId) {
        return posts.withLock(postId, post -> change(userId, post, liked -> !liked), index.name(postId));
    }

    LikeState set(long userId, long postId, boolean like) {
        return posts.withLock(postId, post -> change(userId, post, liked -> like), index.name(postId));
    }

    public List<UserCard> firstLikers(long postId) {
        posts.requireExists(postId);
        List<Long> ids =
                guard.get(index, postId).stream().map(LikeMapper.Liker::userId).toList();
        return ids.stream().map(users.of(ids)).toList();
    }

    private LikeState change(long userId, Post post, Predicate<Boolean> wanted) {
        boolean before = !likedBy(userId, List.of(post)).isEmpty();
        boolean after = wanted.test(before);
        if (after == before) {
            return new LikeState(after, post.liked());
        }
        if (after) {
            mapper.insert(post.id(), userId, clock.millis());
        } else {
            mapper.delete(post.id(), userId);
        }
        int change = after ? 1 : -1;
        posts.countLikes(post, change);
        return new LikeState(after, post.liked() + change);
    }
}
