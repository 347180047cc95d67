package io.tandian.e2e.bench;

import static java.util.Objects.requireNonNullElse;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The data set in the course's tables. */
final class CourseTables implements AutoCloseable {

    private static final String MARK = "Made up by tandian bench";
    private static final int BATCH = 5_000;
    private static final List<String> TABLES =
            List.of("tb_user", "tb_user_info", "tb_follow", "tb_blog", "tb_blog_comments", "tb_shop", "tb_shop_type");

    private final CourseStores stores;
    private final Connection connection;

    CourseTables(CourseStores stores) {
        this.stores = stores;
        try {
            connection = stores.database();
        } catch (SQLException e) {
            throw new BenchException("Cannot use the MySQL database " + stores.mysql(), e);
        }
    }

    /** The mark is on each table, so that it goes when somebody loads a dump over it. */
    void requireNothingForeign() throws SQLException {
        List<String> unmarked = column(
                "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE() AND table_comment <> '%s'"
                        .formatted(MARK));
        for (String table : unmarked) {
            refuseIfAny("`" + table.replace("`", "``") + "`", "TRUE");
        }
        if (!column("SHOW TABLES LIKE 'tb\\_user'").isEmpty()) {
            refuseIfAny("`tb_user`", "nick_name NOT LIKE '" + DataSet.MADE_UP + " %'");
        }
    }

    void write(DataSet data) throws SQLException {
        drop();
        for (String table : Disk.resource("course-tables.sql").strip().split(";\\s*", 0)) {
            execute(table + " DEFAULT CHARSET = utf8mb4 COMMENT = '" + MARK + "'");
        }
        // One connection alone would leave the server idle while its rows are made up.
        CompletableFuture<Void> follows = CompletableFuture.runAsync(() -> writeFollows(data));
        // No hour is missing from this zone.
        execute("SET time_zone = '+00:00'");
        insert(
                "tb_user",
                "id, phone, nick_name",
                ids(data.lastUser()).map(user -> List.of(user, DataSet.phone(user), DataSet.nickName(user))));

        insert(
                "tb_blog",
                "id, shop_id, user_id, title, images, content, liked, create_time",
                ids(data.posts()).map(post -> post(data, post)));
        List<String> types = data.shops().types();
        insert("tb_shop_type", "id, name, sort", ids(types.size()).map(id -> List.of(id, types.get(id - 1), id)));
        insert(
                "tb_shop",
                "id, name, type_id, x, y, images, area, address, avg_price, sold, comments, score, open_hours",
                ids(data.shops().count()).map(id -> shop(data.shops(), id)));
        try {
            follows.join();
        } catch (CompletionException e) {
            throw new BenchException("Cannot write the follows", requireNonNullElse(e.getCause(), e));
        }
    }

    /** Adds copies of old posts, with no likes, until there are so many. */
    void growPostsTo(long count) throws SQLException {
        long missing =
                count - Long.parseLong(column("SELECT COUNT(*) FROM tb_blog").get(0));
        if (missing > 0) {
            execute("INSERT INTO tb_blog (shop_id, user_id, title, images, content) "
                    + "SELECT shop_id, user_id, title, images, content FROM tb_blog ORDER BY id LIMIT " + missing);
        }
    }

    void drop() throws SQLException {
        execute("DROP TABLE IF EXISTS " + String.join(", ", TABLES));
    }

    @Override
    public void close() throws SQLException {
        connection.close();
    }

    private void writeFollows(DataSet data) {
        try (CourseTables second = new CourseTables(stores)) {
            second.insert(
                    "tb_follow",
                    "user_id, follow_user_id",
                    ids(data.lastUser())
                            .flatMap(user -> data.followees(user).mapToObj(followee -> List.of(user, followee))));
        } catch (SQLException e) {
            throw new CompletionException(e);
        }
    }

    private static List<?> post(DataSet data, int id) {
        return List.of(
                id,
                data.shopOf(id),
                data.author(id),
                DataSet.MADE_UP + " 笔记 " + id,
                "/imgs/made-up/%1$s-1.jpg,/imgs/made-up/%1$s-2.jpg".formatted(id),
                DataSet.content(id),
                data.likes(id),
                LocalDateTime.ofInstant(data.time(id), ZoneOffset.UTC));
    }

    private static List<?> shop(Shops shops, int id) {
        Place place = shops.place(id);
        SplittableRandom random = Dice.SHOP.of(id);
        return List.of(
                id,
                place.name(),
                shops.typeId(place),
                place.x(),
                place.y(),
                "/imgs/made-up/shop-" + id + ".jpg",
                "虚构商圈",
                "虚构路 " + id + " 号",
                random.nextInt(20, 300),
                random.nextInt(10_000),
                random.nextInt(3_000),
                random.nextInt(30, 51),
                "10:00-22:00");
    }

    private static Stream<Integer> ids(int last) {
        return IntStream.rangeClosed(1, last).boxed();
    }

    private void refuseIfAny(String table, String condition) throws SQLException {
        if (!column("SELECT 1 FROM %s WHERE %s LIMIT 1".formatted(table, condition))
                .isEmpty()) {
            throw new BenchException(
                    "The peer's table %s holds rows that bench did not write. Nothing was changed. Give the peer an empty database."
                            .formatted(table));
        }
    }

    private void insert(String table, String columns, Stream<List<?>> rows) throws SQLException {
        try (PreparedStatement statement = connection.prepareStatement(
                "INSERT INTO %s (%s) VALUES (%s)".formatted(table, columns, columns.replaceAll("\\w+", "?")))) {
            int count = 0;
            for (Iterator<List<?>> each = rows.iterator(); each.hasNext(); ) {
                List<?> row = each.next();
                for (int i = 0; i < row.size(); i++) {
                    statement.setObject(i + 1, row.get(i));
                }
                statement.addBatch();
                if (++count % BATCH == 0) {
                    statement.executeBatch();
                }
            }
            statement.executeBatch();
        }
    }

    private void execute(String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            statement.execute(sql);
        }
    }

    private List<String> column(String query) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Statement statement = connection.createStatement();
                ResultSet rows = statement.executeQuery(query)) {
            while (rows.next()) {
                values.add(rows.getString(1));
            }
        }
        return values;
    }
}
