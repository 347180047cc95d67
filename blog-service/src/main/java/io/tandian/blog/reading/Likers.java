package io.tandian.blog.reading;

import io.tandian.blog.client.Users;
import io.tandian.blog.like.Likes;
import io.tandian.common.social.ListedUser;
import io.tandian.common.visibility.Avoided;
import io.tandian.common.visibility.Reader;
import java.util.List;
import org.springframework.stereotype.Service;

/** Who liked a post, as one reader sees them. */
@Service
class Likers {

    private final PostReader posts;
    private final Likes likes;
    private final Users users;

    Likers(PostReader posts, Likes likes, Users users) {
        this.posts = posts;
        this.likes = likes;
        this.users = users;
    }

    List<ListedUser> first(Reader reader, long postId) {
        Avoided blocks = posts.requireVisible(reader, postId);
        List<Long> ids = likes.firstLikerIds(postId);
        List<ListedUser> visible = users.list(reader, blocks, ids);
        return visible.size() == ids.size()
                ? visible
                : users.list(reader, blocks, likes.firstVisibleLikerIds(reader, blocks, postId));
    }
}
