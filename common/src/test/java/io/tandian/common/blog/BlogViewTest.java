package io.tandian.common.blog;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.common.social.UserCard;
import java.time.Clock;
import java.time.LocalDateTime;
import org.junit.jupiter.api.Test;
import tools.jackson.databind.json.JsonMapper;

class BlogViewTest {

    @Test
    void aProgramThatKnowsOnlyTheFirstFieldsStillBuildsOne() {
        LocalDateTime epoch = LocalDateTime.of(1970, 1, 1, 0, 0);
        Post post = new Post(1, 2, 3L, "t", "c", "/a.jpg,/b.jpg", 4, 5, 0, 0);

        BlogView view = BlogView.of(post, new UserCard(2, "name", "icon"), true, Clock.systemUTC());

        assertThat(view)
                .isEqualTo(new BlogView(1, 3L, 2, "name", "icon", "t", "c", "/a.jpg,/b.jpg", 4, true, 5, epoch, epoch));
        assertThat(view.photos()).extracting(PostPhoto::path).containsExactly("/a.jpg", "/b.jpg");
    }

    @Test
    void theFirstReleasesJsonStillGivesOne() {
        String released = """
    {"id":1,"userId":2,"name":"name","icon":"","title":"t","content":"c","images":"/a.jpg","liked":4,"isLike":true,
     "comments":5,"createTime":"1970-01-01T00:00:00","updateTime":"1970-01-01T00:00:00"}
    """;
        LocalDateTime epoch = LocalDateTime.of(1970, 1, 1, 0, 0);

        assertThat(JsonMapper.shared().readValue(released, BlogView.class))
                .isEqualTo(new BlogView(1, null, 2, "name", "", "t", "c", "/a.jpg", 4, true, 5, epoch, epoch));
    }
}
