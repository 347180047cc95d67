package io.tandian.deploy.course;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The command line. {@code mysql} is host:port/database, and {@code redis} host:port, perhaps with /number. */
record Options(
        String mysql,
        String user,
        @Nullable String redis,
        @Nullable Path images,
        boolean dryRun) {

    private static final String USAGE = """
            Usage: ./tandian import-course --mysql HOST:PORT/DATABASE [--user NAME] [--redis HOST:PORT[/NUMBER]] [--images FOLDER] [--dry-run]
            Passwords come from COURSE_MYSQL_PASSWORD and COURSE_REDIS_PASSWORD.""";

    /** A relative folder is meant from {@code directory}. */
    static Options parse(Path directory, List<String> arguments) {
        Map<String, String> values = new HashMap<>();
        for (Iterator<String> words = arguments.iterator(); words.hasNext(); ) {
            String word = words.next();
            if (word.equals("--dry-run")) {
                values.put(word, "");
            } else if (List.of("--mysql", "--user", "--redis", "--images").contains(word) && words.hasNext()) {
                values.put(word, words.next());
            } else {
                throw new ImportException(nameOf(word) + " is no option, or lacks its value.\n" + USAGE);
            }
        }
        String mysql = values.getOrDefault("--mysql", "").replaceFirst("^(jdbc:)?mysql://", "");
        String redis = values.containsKey("--redis") ? values.get("--redis").replaceFirst("^redis://", "") : null;
        if (!mysql.matches("[^/@]+/[^/?]+(\\?.*)?") || (redis != null && !redis.matches("[^/@\\s]+(/\\d+)?"))) {
            throw new ImportException("--mysql is missing, or an address is not of the form shown.\n" + USAGE);
        }
        Path images = values.containsKey("--images") ? directory.resolve(values.get("--images")) : null;
        if (images != null && !Files.isDirectory(images.resolve("blogs"))) {
            throw new ImportException(
                    "--images must be the pages' imgs folder, and there is no folder " + images.resolve("blogs"));
        }
        return new Options(
                mysql, values.getOrDefault("--user", "root"), redis, images, values.containsKey("--dry-run"));
    }

    /** Never its value, which may be a password. */
    private static String nameOf(String word) {
        return word.matches("--[a-z-]+(=.*)?") ? word.replaceFirst("=.*", "=…") : "An argument";
    }
}
