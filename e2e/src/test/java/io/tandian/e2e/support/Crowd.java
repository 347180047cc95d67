package io.tandian.e2e.support;

import java.util.stream.LongStream;

/** Many users with consecutive ids, written straight to MySQL because the API would take minutes. */
public record Crowd(long firstId, int size) {

    public static Crowd of(int size) {
        // A gap, so that no id is one that a test has asked for and so has a cached answer.
        long firstId = Sql.SOCIAL.number("SELECT COALESCE(MAX(id), 0) + 1000 FROM account");
        Sql.SOCIAL.run(
                "INSERT INTO account (id, phone, nick_name, icon, created_at) SELECT ? + n, 15000000000 + ? + n, 'crowd', '', 0 FROM "
                        + Sql.NUMBERS + " WHERE n <= ? ORDER BY n",
                firstId - 1,
                firstId,
                size);
        Sql.SOCIAL.run("INSERT INTO follow_tally (user_id) SELECT id FROM account WHERE id >= ?", firstId);
        return new Crowd(firstId, size);
    }

    public long lastId() {
        return firstId + size - 1;
    }

    public LongStream ids() {
        return LongStream.rangeClosed(firstId, lastId());
    }

    public Crowd first(int count) {
        return new Crowd(firstId, count);
    }

    public void follow(User author) {
        link("id, ?", author, "followees = followees + 1, version = version + 1", "fans = fans + " + size);
    }

    /** The user must not have read their feed yet: their cached follow version is not dropped. */
    public void beFollowedBy(User reader) {
        link("?, id", reader, "fans = fans + 1", "version = version + 1, followees = followees + " + size);
    }

    private void link(String pair, User user, String crowdTally, String userTally) {
        Sql.SOCIAL.run(
                "INSERT INTO follow (follower_id, followee_id, created_at) SELECT " + pair
                        + ", 0 FROM account WHERE id BETWEEN ? AND ? ORDER BY id",
                user.id(),
                firstId,
                lastId());
        Sql.SOCIAL.run("UPDATE follow_tally SET " + crowdTally + " WHERE user_id BETWEEN ? AND ?", firstId, lastId());
        Sql.SOCIAL.run("INSERT IGNORE INTO follow_tally (user_id) VALUES (?)", user.id());
        Sql.SOCIAL.run("UPDATE follow_tally SET " + userTally + " WHERE user_id = ?", user.id());
    }
}
