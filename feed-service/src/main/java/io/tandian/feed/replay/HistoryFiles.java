package io.tandian.feed.replay;

import io.tandian.common.blog.Like;
import io.tandian.common.blog.PostSummary;
import io.tandian.common.social.Follow;
import io.tandian.feed.learning.History;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** Reads a folder's {@code posts.csv}, {@code likes.csv} and {@code follows.csv}. */
final class HistoryFiles {

    private static final String TIME = "time_ms";

    private HistoryFiles() {}

    static History read(Path folder) {
        if (!Files.isDirectory(folder)) {
            throw new ReplayException(folder + " is not a folder.");
        }
        Set<Long> postIds = new HashSet<>();
        List<PostSummary> posts = new Table(folder.resolve("posts.csv"), List.of("post", "author", TIME)).read(line -> {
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
        List<Follow> follows = new Table(folder.resolve("follows.csv"), List.of("follower", "followee", TIME))
                .read(line -> new Follow(line.number("follower"), line.number("followee"), line.number(TIME)));
        return new History(posts, likes, follows);
    }

    private static long optional(Table.Line line, String column) {
        return line.cell(column).isEmpty() ? 0 : line.number(column);
    }
}
