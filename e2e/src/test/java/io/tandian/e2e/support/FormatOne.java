package io.tandian.e2e.support;

import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;
import org.springframework.util.FileSystemUtils;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.json.JsonMapper;

/**
 * Made-up data as the first release stored it: a dump of each schema, with one event still in the outbox, and the image
 * folder. Beside them are that release's answers about the data, and its OpenAPI document. Never edit these files.
 */
public final class FormatOne {

    private static final Path FOLDER = Path.of("src/test/resources/format-1");
    private static final Map<Part, String> DUMPS = Map.of(
            Part.SOCIAL_SERVICE,
            "social.sql",
            Part.BLOG_SERVICE,
            "blog.sql",
            Part.GEO_SERVICE,
            "geo.sql",
            Part.STATS_SERVICE,
            "stats.sql");

    private FormatOne() {}

    public static JsonNode answers() {
        return JsonMapper.shared().readTree(FOLDER.resolve("answers.json"));
    }

    public static JsonNode apiDocument() {
        return JsonMapper.shared().readTree(FOLDER.resolve("openapi.json"));
    }

    /** The stack's MySQL must be up and empty, and its services not started. */
    static void restoreInto(TestStack stack) {
        try {
            for (var dump : DUMPS.entrySet()) {
                try (Connection database = stack.database(dump.getKey());
                        Statement sql = database.createStatement()) {
                    for (String statement : Files.readAllLines(FOLDER.resolve(dump.getValue()))) {
                        sql.execute(statement);
                    }
                }
            }
            FileSystemUtils.copyRecursively(
                    FOLDER.resolve("images"),
                    Path.of(stack.environment(Part.BLOG_SERVICE).get("TANDIAN_IMAGES_DIRECTORY")));
        } catch (IOException | SQLException e) {
            throw new IllegalStateException("Could not restore " + FOLDER, e);
        }
    }
}
