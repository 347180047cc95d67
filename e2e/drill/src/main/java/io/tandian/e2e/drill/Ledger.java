package io.tandian.e2e.drill;

import static java.util.stream.Collectors.toSet;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CopyOnWriteArrayList;

/** Everything that the stack has acknowledged, as its clients saw it. */
final class Ledger {

    record Post(long author, String title) {}

    record Comment(long post, long author, String content) {}

    record Like(Member member, long post) {}

    record Follow(Member follower, Member followee) {}

    /** One of these days is signed. They differ only if midnight came between the request and its answer. */
    record SignIn(Member member, LocalDate earliest, LocalDate latest) {}

    final LocalDate firstDay = Steps.today();
    final List<Member> members = new CopyOnWriteArrayList<>();
    /** Readers whose follows never change, so that no rebuild of their inboxes can hide a post that was not delivered. */
    final List<Member> witnesses = new CopyOnWriteArrayList<>();

    final Map<Long, Post> posts = new ConcurrentHashMap<>();
    final List<Long> postsInOrder = new CopyOnWriteArrayList<>();
    /** The posts that are hidden and restored. Nobody likes or deletes them, so no other write meets one that is hidden. */
    final List<Long> moderated = new CopyOnWriteArrayList<>();

    final Map<Long, Boolean> hidden = new ConcurrentHashMap<>();
    final Map<Like, Boolean> likes = new ConcurrentHashMap<>();
    final Map<Follow, Boolean> follows = new ConcurrentHashMap<>();
    final Map<Long, Comment> comments = new ConcurrentHashMap<>();
    final Set<SignIn> signIns = ConcurrentHashMap.newKeySet();

    /** From the first attempt on, since every deletion is repeated until it is acknowledged. */
    final Set<Long> deleted = ConcurrentHashMap.newKeySet();

    /** A comment cannot be repeated safely, so one without an answer may or may not exist. */
    final Set<Comment> unansweredComments = ConcurrentHashMap.newKeySet();

    /**
     * The likes and follows that may not be changed: those being written, and those of which an attempt went
     * unanswered, since that attempt could still land after a later change.
     */
    final Set<Object> reserved = ConcurrentHashMap.newKeySet();

    boolean isOutOfSight(long post) {
        return deleted.contains(post) || hidden.getOrDefault(post, false);
    }

    Set<Long> followeesOf(Member follower) {
        return follows.entrySet().stream()
                .filter(follow ->
                        follow.getValue() && follow.getKey().follower().equals(follower))
                .map(follow -> follow.getKey().followee().id())
                .collect(toSet());
    }

    Set<Long> followersOf(Member followee) {
        return follows.entrySet().stream()
                .filter(follow ->
                        follow.getValue() && follow.getKey().followee().equals(followee))
                .map(follow -> follow.getKey().follower().id())
                .collect(toSet());
    }

    String summary() {
        return "%,d users, %,d posts (%,d deleted), %,d likes, %,d follows, %,d comments and %,d sign-ins"
                .formatted(
                        members.size(),
                        posts.size(),
                        deleted.size(),
                        likes.size(),
                        follows.size(),
                        comments.size(),
                        signIns.size());
    }
}
