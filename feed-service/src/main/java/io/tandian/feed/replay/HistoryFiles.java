package io.tandian.feed.replay;

import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import io.tandian.common.social.Follow;
import io.tandian.feed.learning.History;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToLongFunction;

/** Reads a folder's {@code posts.csv}, {@code likes.csv} and {@code follows.csv}. */
final class HistoryFiles {

    private static final String TIME = "time_ms";

    private static final long FIRST_SECOND =
            Instant.parse("2001-01-01T00:00:00Z").getEpochSecond();
    private static final long LAST_SECOND =
            Instant.parse("2040-01-01T00:00:00Z").getEpochSecond();

    private HistoryFiles() {}

    static History read(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new ReplayException(folder + " is not a folder.");
        }
        Set<Long> postIds = new HashSet<>();
        Path postsFile = folder.resolve("posts.csv");
        List<PostSummary> posts = new Table(postsFile, List.of("post", "author", TIME)).read(line -> {
            if (!postIds.add(line.number("post"))) {
                throw line.fault("post %s is listed twice".formatted(line.cell("post")));
            }
            return new PostSummary(
                    line.number("post"),
                    line.number("author"),
                    optional(line, "shop"),
                    optional(line, "topic"),
                    line.number(TIME),
                    false);
        });
        Path likesFile = folder.resolve("likes.csv");
        List<Like> likes = new Table(likesFile, List.of("user", "post", TIME)).read(line -> {
            if (!postIds.contains(line.number("post"))) {
                throw line.fault("post %s is not in posts.csv".formatted(line.cell("post")));
            }
            return new Like(line.number("user"), line.number("post"), line.number(TIME));
        });
        if (likes.isEmpty()) {
            throw new ReplayException(likesFile + " has no likes, so there is nothing to replay.");
        }
        Path followsFile = folder.resolve("follows.csv");
        List<Follow> follows = new Table(followsFile, List.of("follower", "followee", TIME))
                .read(line -> new Follow(line.number("follower"), line.number("followee"), line.number(TIME)));
        requireMilliseconds(postsFile, posts, PostSummary::time);
        requireMilliseconds(likesFile, likes, Like::time);
        requireMilliseconds(followsFile, follows, Follow::time);
        return new History(posts, likes, follows);
    }

    /** Read as milliseconds, Unix seconds of this century all fall within a few weeks of 1970, and give a plausible but wrong result. */
    private static <E> void requireMilliseconds(Path file, List<E> events, ToLongFunction<E> time) {
        if (!events.isEmpty()
                && events.stream().mapToLong(time).allMatch(each -> each >= FIRST_SECOND && each < LAST_SECOND)) {
            throw new ReplayException("%s: %s holds Unix seconds. Multiply it by 1,000.".formatted(file, TIME));
        }
    }

    private static long optional(Table.Line line, String column) {
        return line.cell(column).isEmpty() ? 0 : line.number(column);
    }
}
