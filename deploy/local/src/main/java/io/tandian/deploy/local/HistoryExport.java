package io.tandian.deploy.local;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a running stack's posts, likes and follows as the files that the replay reads. Each holds its newest rows. */
record HistoryExport(Home home, Ports ports) {

    private static final int MAX_ROWS = 1_000_000;

    void writeTo(Path folder) {
        try {
            Files.createDirectories(folder);
            var types = new HashMap<Long, Long>();
            query(Part.GEO_SERVICE, "SELECT id, type_id FROM shop")
                    .forEach(shop -> types.put(shop.get(0), shop.get(1)));
            var posts = query(
                    Part.BLOG_SERVICE,
                    "SELECT id, user_id, created_at, shop_id FROM post WHERE deleted = FALSE ORDER BY id DESC");
            posts.forEach(post -> post.add(types.getOrDefault(post.get(3), 0L)));
            var postIds = posts.stream().map(post -> post.get(0)).collect(Collectors.toSet());
            var likes = query(
                    Part.BLOG_SERVICE, "SELECT user_id, post_id, created_at FROM post_like ORDER BY created_at DESC");
            likes.removeIf(like -> !postIds.contains(like.get(1)));
            write(folder.resolve("posts.csv"), "post,author,time_ms,shop,topic", posts);
            write(folder.resolve("likes.csv"), "user,post,time_ms", likes);
            write(
                    folder.resolve("follows.csv"),
                    "follower,followee,time_ms",
                    query(
                            Part.SOCIAL_SERVICE,
                            "SELECT follower_id, followee_id, created_at FROM follow ORDER BY id DESC"));
        } catch (SQLException e) {
            throw new StackException(
                    "Cannot read the local stack's MySQL. Run `./tandian up` first, or name a folder.", e);
        } catch (IOException e) {
            throw new StackException("Cannot write to " + folder, e);
        }
    }

    /** Every column is a number, and NULL is read as 0. */
    private List<List<Long>> query(Part service, String sql) throws SQLException {
        try (var connection = Schema.of(service, home).connect(ports);
                var statement = connection.createStatement();
                var result = statement.executeQuery(sql + " LIMIT " + MAX_ROWS)) {
            var rows = new ArrayList<List<Long>>();
            while (result.next()) {
                var row = new ArrayList<Long>();
                for (int column = 1; column <= result.getMetaData().getColumnCount(); column++) {
                    row.add(result.getLong(column));
                }
                rows.add(row);
            }
            return rows;
        }
    }

    private static void write(Path file, String header, List<List<Long>> rows) throws IOException {
        var lines = rows.stream().map(row -> row.stream().map(Object::toString).collect(Collectors.joining(",")));
        Files.write(file, Stream.concat(Stream.of(header), lines).toList());
    }
}
