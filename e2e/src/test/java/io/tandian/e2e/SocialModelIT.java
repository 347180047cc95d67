package io.tandian.e2e;

import static org.assertj.core.api.Assertions.assertThat;

import io.tandian.e2e.support.Request;
import io.tandian.e2e.support.Tandian;
import io.tandian.e2e.support.User;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tools.jackson.databind.JsonNode;

/** Random likes, follows, comments, deletes and Redis wipes, with every read held against a simple model. */
class SocialModelIT {

    private record Post(long id, User author, Set<User> likers, List<Long> comments) {}

    private record Follow(User from, User to) {}

    private final List<User> users = User.create(8);
    private final List<Post> posts = new ArrayList<>();
    private final Set<Follow> follows = new LinkedHashSet<>();
    private Random random;

    static LongStream seeds() {
        return LongStream.rangeClosed(1, Long.getLong("seeds", 2));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void everyReadAgreesWithTheModel(long seed) {
        random = new Random(seed);
        for (int step = 0; step < 200; step++) {
            User user = pick(users);
            User other = pick(users.stream().filter(each -> each != user).toList());
            if (posts.size() < 3) {
                posts.add(new Post(user.publish(), user, new LinkedHashSet<>(), new ArrayList<>()));
            }
            Post post = pick(posts);
            act(user, other, post);
            check(post, pick(users));
            check(user, other);
        }
        assertThat(Request.of("GET /blog/hot?size=50")
                        .data()
                        .valueStream()
                        .map(post -> post.path("liked").asLong())
                        .toList())
                .isNotEmpty()
                .isSortedAccordingTo(Comparator.reverseOrder());
    }

    private void act(User user, User other, Post post) {
        int roll = random.nextInt(100);
        if (roll < 15) {
            JsonNode state = user.call("PUT /blog/like/" + post.id()).data();
            assertThat(state.path("isLike").asBoolean())
                    .isEqualTo(!post.likers().remove(user) && post.likers().add(user));
        } else if (roll < 40) {
            user.like(post.id(), true);
            post.likers().add(user);
        } else if (roll < 45) {
            user.like(post.id(), false);
            post.likers().remove(user);
        } else if (roll < 65) {
            user.follow(other);
            follows.add(new Follow(user, other));
        } else if (roll < 75) {
            user.unfollow(other);
            follows.remove(new Follow(user, other));
        } else if (roll < 87 || post.comments().isEmpty()) {
            post.comments().add(user.comment(post.id()));
        } else if (roll < 93) {
            long comment = post.comments().remove(random.nextInt(post.comments().size()));
            post.author().call("DELETE /blog/comments/" + comment).data();
        } else if (roll < 96) {
            post.author().delete(post.id());
            posts.remove(post);
        } else {
            Tandian.wipeRedis();
        }
    }

    private void check(Post post, User reader) {
        assertThat(post.author().call("GET /blog/of/me").ids())
                .isEqualTo(reversed(posts.stream()
                        .filter(each -> each.author() == post.author())
                        .map(Post::id)));
        if (!posts.contains(post)) {
            for (String path :
                    List.of("/blog/" + post.id(), "/blog/likes/" + post.id(), "/blog/" + post.id() + "/comments")) {
                Request.of("GET " + path).send().assertRefused(404, "BLOG_NOT_FOUND");
            }
            return;
        }
        JsonNode seen = reader.read(post.id());
        assertThat(seen.path("liked").asInt()).isEqualTo(post.likers().size());
        assertThat(seen.path("isLike").asBoolean()).isEqualTo(post.likers().contains(reader));
        assertThat(seen.path("comments").asInt()).isEqualTo(post.comments().size());
        assertThat(Request.of("GET /blog/likes/" + post.id()).ids())
                .isEqualTo(post.likers().stream().limit(5).map(User::id).toList());
        assertThat(Request.of("GET /blog/" + post.id() + "/comments?size=3").idsOnAllPages())
                .isEqualTo(post.comments());
    }

    private void check(User user, User other) {
        List<Long> fans = reversed(follows.stream()
                .filter(follow -> follow.to() == other)
                .map(follow -> follow.from().id()));
        assertThat(user.call("GET /follow/or/not/" + other.id()).data().asBoolean())
                .isEqualTo(fans.contains(user.id()));
        assertThat(user.call("GET /follow/followers/" + other.id() + "?size=3").idsOnAllPages())
                .isEqualTo(fans);
        assertThat(user.call("GET /follow/following/" + user.id() + "?size=3").idsOnAllPages())
                .isEqualTo(followees(user));
        assertThat(user.call("GET /follow/common/" + other.id()).ids())
                .isEqualTo(followees(user).stream()
                        .filter(followees(other)::contains)
                        .sorted()
                        .toList());
        JsonNode info = user.call("GET /user/info/" + other.id()).data();
        assertThat(info.path("fans").asInt()).isEqualTo(fans.size());
        assertThat(info.path("followee").asInt()).isEqualTo(followees(other).size());
    }

    private List<Long> followees(User user) {
        return reversed(follows.stream()
                .filter(follow -> follow.from() == user)
                .map(follow -> follow.to().id()));
    }

    private static List<Long> reversed(Stream<Long> ids) {
        List<Long> list = new ArrayList<>(ids.toList());
        Collections.reverse(list);
        return list;
    }

    private <T> T pick(List<T> items) {
        return items.get(random.nextInt(items.size()));
    }
}
