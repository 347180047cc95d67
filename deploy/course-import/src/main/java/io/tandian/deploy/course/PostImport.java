package io.tandian.deploy.course;

import io.tandian.common.api.Require;
import java.sql.SQLException;
import java.util.regex.Pattern;

/** Posts and their comments. */
final class PostImport {

    /** A line break next to the tag did not show in a browser, so the two together are one break. */
    private static final Pattern BREAK = Pattern.compile("(?i)</?br\\s*/?>(\\r?\\n)?");

    private static final int FORBIDDEN = 2;

    private final Source source;
    private final TargetSchema blog;
    private final PhotoImport photos;
    private final Ids users;
    private final Ids posts = new Ids();

    PostImport(Source source, TargetSchema blog, PhotoImport photos, Ids users) {
        this.source = source;
        this.blog = blog;
        this.photos = photos;
        this.users = users;
    }

    Ids ids() {
        return posts;
    }

    Tally posts(Ids shops) throws SQLException {
        Tally tally = new Tally("tb_blog");
        try (var rows = blog.into(
                "post",
                "id, user_id, shop_id, title, content, images, liked, created_at, updated_at",
                photos.onDuplicate("images"))) {
            source.scan(tally, "SELECT * FROM tb_blog ORDER BY id", row -> {
                long id = row.getLong("id");
                long shopId = row.getLong("shop_id");
                if (id > Require.MAX_SAFE_INTEGER || !users.contains(row.getLong("user_id"))) {
                    tally.skip("its author does not exist, or its id is above 2^53");
                    return;
                }
                if (shopId != 0 && !shops.contains(shopId)) {
                    tally.mend("its shop does not exist, and was dropped");
                }
                String html = Source.text(row, "content");
                String content = BREAK.matcher(html).replaceAll("\n");
                if (!content.equals(html)) {
                    tally.mend("<br> became a line break");
                }
                rows.add(
                        id,
                        row.getLong("user_id"),
                        shops.contains(shopId) ? shopId : null,
                        Source.text(row, "title"),
                        content,
                        photos.attach(id, Source.text(row, "images")),
                        Math.max(0, row.getLong("liked")),
                        source.millis(row, "create_time"),
                        source.millis(row, "update_time"));
                posts.add(id);
                tally.write();
            });
        }
        return tally;
    }

    Tally comments() throws SQLException {
        Tally tally = new Tally("tb_blog_comments");
        Ids written = new Ids();
        String query = """
                SELECT c.*, answered.id AS answered_id FROM tb_blog_comments c
                LEFT JOIN tb_blog_comments answered
                  ON answered.id = IF(c.answer_id > 0, c.answer_id, c.parent_id) AND answered.blog_id = c.blog_id
                ORDER BY c.id
                """;
        try (var rows = blog.into("post_comment", "id, post_id, user_id, parent_id, content, created_at")) {
            source.scan(tally, query, row -> {
                if (!posts.contains(row.getLong("blog_id")) || !users.contains(row.getLong("user_id"))) {
                    tally.skip("its post or its author does not exist");
                } else if (row.getInt("status") == FORBIDDEN) {
                    tally.skip("it was hidden by a moderator");
                } else {
                    long answered = row.getLong("answered_id");
                    if (!written.contains(answered) && row.getLong("answer_id") + row.getLong("parent_id") > 0) {
                        tally.mend("what it answers was not imported for its post, so it stands alone");
                    }
                    rows.add(
                            row.getLong("id"),
                            row.getLong("blog_id"),
                            row.getLong("user_id"),
                            written.contains(answered) ? answered : null,
                            Source.text(row, "content"),
                            source.millis(row, "create_time"));
                    written.add(row.getLong("id"));
                    tally.write();
                }
            });
        }
        return tally;
    }

    /** Once the likers are in. What the course counted beyond them stays as the base. */
    void recount() throws SQLException {
        String likers = "(SELECT COUNT(*) FROM post_like WHERE post_id = post.id)";
        blog.execute(
                "UPDATE post SET liked_base = GREATEST(liked - %1$s, 0), liked = liked_base + %1$s, ".formatted(likers)
                        + "comments = (SELECT COUNT(*) FROM post_comment WHERE post_id = post.id), changed_at = changed_at");
    }
}
