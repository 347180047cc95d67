package io.tandian.e2e.support;

import io.tandian.deploy.local.Part;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Searches everything that the stack stores. */
public final class Stores {

    private static final List<Sql> SCHEMAS = List.of(Sql.SOCIAL, Sql.BLOG, Sql.GEO, Sql.STATS);

    private Stores() {}

    /** The tables, Redis keys and image files that hold any of the texts. */
    public static Set<String> holding(List<String> texts) {
        Set<String> places = new TreeSet<>();
        for (Sql schema : SCHEMAS) {
            columns(schema, "DATA_TYPE REGEXP 'char|text'").forEach((table, columns) -> {
                String row = "CONCAT_WS(' ', "
                        + columns.stream()
                                .map(column -> "CONVERT(`" + column + "` USING utf8mb4)")
                                .collect(Collectors.joining(","))
                        + ")";
                if (schema.number(
                                "SELECT COUNT(*) FROM `" + table + "` WHERE " + row + " REGEXP ?",
                                String.join("|", texts))
                        > 0) {
                    places.add(table);
                }
            });
        }
        Predicate<String> holds = content -> texts.stream().anyMatch(content::contains);
        redis().forEach((key, value) -> {
            if (holds.test(key + value)) {
                places.add(key);
            }
        });
        try (Stream<Path> files = Files.walk(images())) {
            files.filter(Files::isRegularFile).map(Path::toString).filter(holds).forEach(places::add);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return places;
    }

    /** The tables that have a column for a user's id, and of those, with an id, the ones that hold it. */
    public static Set<String> tablesOfUsers(Optional<Long> userId) {
        Set<String> tables = new TreeSet<>();
        for (Sql schema : SCHEMAS) {
            columns(schema, "COLUMN_NAME REGEXP '^(user|other|author|actor|follower|followee|reporter|moderator)_id$'")
                    .forEach((table, columns) -> {
                        if (userId.isEmpty()
                                || schema.number(
                                                "SELECT COUNT(*) FROM `" + table + "` WHERE ? IN ("
                                                        + String.join(",", columns) + ")",
                                                userId.get())
                                        > 0) {
                            tables.add(table);
                        }
                    });
        }
        return tables;
    }

    public static Path images() {
        return Path.of(Tandian.STACK.environment(Part.BLOG_SERVICE).get("TANDIAN_IMAGES_DIRECTORY"));
    }

    private static Map<String, List<String>> columns(Sql schema, String condition) {
        return schema
                .rows(
                        "SELECT TABLE_NAME, COLUMN_NAME FROM information_schema.COLUMNS WHERE TABLE_SCHEMA = DATABASE() AND "
                                + condition)
                .stream()
                .collect(Collectors.groupingBy(
                        row -> row.get(0), Collectors.mapping(row -> row.get(1), Collectors.toList())));
    }

    private static Map<String, String> redis() {
        return Tandian.redis(redis -> redis.keys("*").stream()
                .distinct()
                .collect(Collectors.toMap(
                        key -> key,
                        key -> String.valueOf((Object)
                                switch (redis.type(key)) {
                                    case "string" -> redis.get(key);
                                    case "set" -> redis.smembers(key);
                                    case "zset" -> redis.zrange(key, 0, -1);
                                    case "hash" -> redis.hgetall(key);
                                    case "list" -> redis.lrange(key, 0, -1);
                                    default -> "";
                                }))));
    }
}
