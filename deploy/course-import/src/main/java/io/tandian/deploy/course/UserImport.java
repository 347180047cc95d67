package io.tandian.deploy.course;

import io.tandian.common.api.Require;
import io.tandian.common.blog.PostSnapshotRequested;
import java.sql.SQLException;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Users, their profiles, and who follows whom. */
final class UserImport {

    private final Source source;
    private final TargetSchema social;
    private final PhotoImport photos;
    private final Ids users = new Ids();

    UserImport(Source source, TargetSchema social, PhotoImport photos) {
        this.source = source;
        this.social = social;
        this.photos = photos;
    }

    Ids ids() {
        return users;
    }

    Tally users() throws SQLException {
        Tally tally = new Tally("tb_user");
        Map<String, Long> firstWithSharedPhone = new HashMap<>();
        source.forEach(
                "SELECT phone, MIN(id) FROM tb_user GROUP BY phone HAVING COUNT(*) > 1",
                row -> firstWithSharedPhone.put(Source.text(row, "phone").stripTrailing(), row.getLong(2)));
        try (var accounts =
                social.into("account", "id, phone, nick_name, icon, created_at", photos.onDuplicate("icon"))) {
            source.scan(tally, "SELECT * FROM tb_user ORDER BY id", row -> {
                long id = row.getLong("id");
                String phone = Source.text(row, "phone").stripTrailing();
                if (id < 1 || id > Require.MAX_SAFE_INTEGER) {
                    tally.skip("its id is not between 1 and 2^53");
                } else if (phone.length() > 11 || firstWithSharedPhone.getOrDefault(phone, id) != id) {
                    tally.skip("its phone is too long, or is an earlier user's");
                } else {
                    String name = Source.text(row, "nick_name");
                    if (name.isBlank()) {
                        tally.mend("given a nickname");
                    }
                    String icon = photos.keep(Source.text(row, "icon"));
                    accounts.add(
                            id, phone, name.isBlank() ? "user_" + id : name, icon, source.millis(row, "create_time"));
                    users.add(id);
                    tally.write();
                }
            });
        }
        return tally;
    }

    Tally profiles() throws SQLException {
        Tally tally = new Tally("tb_user_info");
        try (var profiles = social.into("profile", "user_id, city, introduce, gender, birthday")) {
            source.scan(tally, "SELECT * FROM tb_user_info ORDER BY user_id", row -> {
                if (!users.contains(row.getLong("user_id"))) {
                    tally.skip("its user does not exist");
                    return;
                }
                profiles.add(
                        row.getLong("user_id"),
                        row.getString("city"),
                        row.getString("introduce"),
                        row.getObject("gender") == null ? null : row.getInt("gender") != 0,
                        row.getObject("birthday", LocalDate.class));
                tally.write();
            });
        }
        return tally;
    }

    Tally follows() throws SQLException {
        Tally tally = new Tally("tb_follow");
        long[] previous = {0, 0};
        try (var follows = social.into("follow", "id, follower_id, followee_id, created_at")) {
            // In this order a duplicate comes right after its original.
            source.scan(
                    tally,
                    "SELECT id, user_id, follow_user_id, create_time FROM tb_follow ORDER BY user_id, follow_user_id, id",
                    row -> {
                        long[] pair = {row.getLong("user_id"), row.getLong("follow_user_id")};
                        if (pair[0] == pair[1]) {
                            tally.skip("a user follows themself");
                        } else if (!users.contains(pair[0]) || !users.contains(pair[1])) {
                            tally.skip("one of its users does not exist");
                        } else if (Arrays.equals(pair, previous)) {
                            tally.skip("it repeats an earlier follow");
                        } else {
                            follows.add(row.getLong("id"), pair[0], pair[1], source.millis(row, "create_time"));
                            tally.write();
                        }
                        System.arraycopy(pair, 0, previous, 0, pair.length);
                    });
        }
        social.execute("""
                INSERT INTO follow_tally (user_id, fans) SELECT followee_id, COUNT(*) FROM follow GROUP BY followee_id
                ON DUPLICATE KEY UPDATE fans = VALUES(fans)
                """);
        social.execute("""
                INSERT INTO follow_tally (user_id, followees, version) SELECT follower_id, COUNT(*), 1 FROM follow GROUP BY follower_id
                ON DUPLICATE KEY UPDATE version = version + (followees <> VALUES(followees)), followees = VALUES(followees)
                """);
        return tally;
    }

    /** The imported posts raised no events, so social-service is made to ask blog-service for them. */
    void requestPostCounts() throws SQLException {
        social.requestSnapshot(PostSnapshotRequested.TYPE);
    }
}
