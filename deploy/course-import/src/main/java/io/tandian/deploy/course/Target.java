package io.tandian.deploy.course;

import io.lettuce.core.RedisURI;
import io.lettuce.core.ScanArgs;
import io.lettuce.core.ScanIterator;
import io.lettuce.core.api.sync.RedisCommands;
import io.tandian.deploy.local.LocalTarget;
import java.nio.file.Path;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.time.ZoneId;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Properties;

/** Where Tandian's stores are: in the {@code TANDIAN_TARGET_*} variables, or if there are none, on the local stack. */
record Target(Map<String, String> variables) {

    private static final String PREFIX = "TANDIAN_TARGET_";

    /** Keys of any generation. Logins, rate counters and visitor sketches have none. */
    private static final String INDEX_KEYS = "tandian:" + "[0-9a-f]".repeat(10) + ":*";

    static Target of(Map<String, String> environment) {
        return new Target(
                environment.keySet().stream().anyMatch(name -> name.startsWith(PREFIX))
                        ? environment
                        : LocalTarget.variables());
    }

    TargetSchema schema(String service, boolean dryRun) throws SQLException {
        Properties properties = new Properties();
        properties.putAll(Map.of(
                "user", required(service + "_USER"),
                "password", required(service + "_PASSWORD"),
                "connectTimeout", "5000",
                "characterEncoding", "UTF-8",
                "rewriteBatchedStatements", "true"));
        return new TargetSchema(DriverManager.getConnection(required(service + "_URL"), properties), dryRun);
    }

    Path images() {
        return Path.of(required("IMAGES"));
    }

    ZoneId zone() {
        return ZoneId.of(variables.getOrDefault("TANDIAN_ZONE", "Asia/Shanghai"));
    }

    /** Each master of a cluster is named, separated by commas. */
    List<RedisURI> redisMasters() {
        return Arrays.stream(required("REDIS").split(","))
                .map(String::strip)
                .map(url -> redisUri(PREFIX + "REDIS", url))
                .toList();
    }

    /** Lettuce's own complaint would quote the URL, password and all. */
    static RedisURI redisUri(String setting, String url) {
        try {
            return RedisURI.create(url);
        } catch (IllegalArgumentException e) {
            throw new ImportException(
                    setting + " is not a valid Redis address. Check the port, and percent-encode any password.");
        }
    }

    static void dropIndexes(RedisCommands<String, String> master) {
        ScanIterator.scan(master, ScanArgs.Builder.matches(INDEX_KEYS).limit(1_000))
                .forEachRemaining(master::unlink);
    }

    private String required(String name) {
        String value = variables.get(PREFIX + name);
        if (value == null) {
            throw new ImportException(PREFIX + name + " is not set, though other " + PREFIX + "* variables are.");
        }
        return value;
    }
}
