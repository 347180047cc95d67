package io.tandian.e2e.bench;

import static java.util.Objects.requireNonNull;

import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import io.tandian.deploy.local.Topology;
import java.io.File;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A stack of its own, with the data set in it. */
final class Tandian implements Contender, AutoCloseable {

    private static final int SCRATCH_DATABASE = 1;
    private static final Duration MAX_WAIT = Duration.ofMinutes(1);
    private static final Duration POLL = Duration.ofMillis(200);

    private final TestStack stack;
    private final TandianKeys keys;
    private final Map<String, String> variables;

    private @Nullable String generation;

    Tandian(Map<String, String> variables) {
        this.variables = variables;
        stack = TestStack.start(Topology.SINGLE, variables, Part.values());
        keys = new TandianKeys(new Redis(redisAddress(), ""));
    }

    TestStack stack() {
        return stack;
    }

    List<Part> parts() {
        return Arrays.stream(Part.values())
                .filter(part -> !stack.logs(part).isEmpty())
                .toList();
    }

    Path logFolder() {
        return requireNonNull(stack.logs(Part.GATEWAY).get(0).getParent());
    }

    /** With no peer, the course's tables and keys pass through spare room in this stack's own stores. */
    void loadAlone(DataSet data) throws SQLException {
        Map<String, String> stats = stack.environment(Part.STATS_SERVICE);
        Function<String, String> mysql = name -> requireNonNull(stats.get("TANDIAN_MYSQL_" + name));
        CourseStores stores = new CourseStores(
                mysql.apply("HOST") + ":" + mysql.apply("PORT") + "/" + mysql.apply("DATABASE"),
                mysql.apply("USER"),
                mysql.apply("PASSWORD"),
                redisAddress() + "/" + SCRATCH_DATABASE,
                "");
        try (CourseTables tables = new CourseTables(stores);
                Redis scratch = stores.connectRedis()) {
            Progress.say("Writing the course's tables and likers");
            tables.write(data);
            new CourseKeys(scratch, data).writeLikers();
            importFrom(stores);
            tables.drop();
            scratch.sync().flushdb();
        }
    }

    void importFrom(CourseStores stores) {
        Progress.say("Importing into Tandian");
        Path built = Path.of(System.getProperty("tandian.importer"));
        Map<String, String> environment = new HashMap<>(stack.asImportTarget());
        environment.put("COURSE_MYSQL_PASSWORD", stores.mysqlPassword());
        environment.put("COURSE_REDIS_PASSWORD", stores.redisPassword());
        String report = Command.run(
                List.of(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx512m",
                        "-XX:+UseSerialGC",
                        "--enable-native-access=ALL-UNNAMED",
                        "-cp",
                        built.resolve("classes")
                                + File.pathSeparator
                                + Disk.read(built.resolve("classpath.txt")).strip(),
                        "io.tandian.deploy.course.CourseImport",
                        "--mysql",
                        stores.mysql(),
                        "--user",
                        stores.user(),
                        "--redis",
                        stores.redis()),
                environment);
        report.lines().forEach(Progress::say);
    }

    /** All of the crowd have the same feed, so one of them reads it and the others get copies of that inbox. */
    void activateCrowd(DataSet data) {
        int model = data.lastUser();
        logIn(IntStream.of(model));
        // Just after an import, a service may time out, or answer without keeping an inbox.
        if (!Wait.until(MAX_WAIT, POLL, () -> readsFeed(model) && keys.hasInbox(model))) {
            throw new BenchException("User %d gets no inbox. The logs are in %s.".formatted(model, logFolder()));
        }
        keys.copyInbox(model, data.crowd());
    }

    Inboxes inboxes(int activeUser) {
        return keys.inboxes(activeUser);
    }

    RawZadd rawZadd() {
        return new RawZadd(stack.port(Part.REDIS), SCRATCH_DATABASE);
    }

    void emptyRedis() {
        keys.redis().sync().flushall();
    }

    /** Replaces every reader's blocks with so many of the crowd, whom no reader follows. */
    void block(DataSet data, int count) throws SQLException {

        int first = data.crowd().min().orElseThrow();
        try (Connection social = stack.database(Part.SOCIAL_SERVICE);
                Statement statement = social.createStatement()) {
            statement.execute("TRUNCATE avoidance");
            for (int reader : data.readers().toArray()) {
                statement.execute(
                        "INSERT INTO avoidance (user_id, kind, other_id, created_at) SELECT %d, 'BLOCK', id, 0 FROM account WHERE id BETWEEN %d AND %d"
                                .formatted(reader, first, first + count - 1));
            }
        }
        var redis = keys.redis().sync();
        Stream.of("*:blocked:*", "*:muted:*")
                .flatMap(pattern -> redis.keys(pattern).stream())
                .forEach(redis::unlink);
    }

    void forcePush() {
        stack.resume(Part.FEED_SERVICE, Map.of("TANDIAN_FEED_MODE", "push"));
    }

    void restoreFeedMode() {
        stack.resume(Part.FEED_SERVICE);
    }

    /** The options follow the stack's own, and last until the service is next restarted. */
    void restart(String name, List<String> jvmOptions) {
        Part service = parts().stream()
                .filter(part -> nameOf(part).equals(name) && isService(name))
                .findFirst()
                .orElseThrow(() -> new BenchException("There is no service named '" + name + "'."));
        stack.resume(service, StackVariables.withJvmOptions(variables, jvmOptions));
    }

    long posts() {
        return number(Part.BLOG_SERVICE, "SELECT COUNT(*) FROM post");
    }

    long number(Part service, String query) {
        try (Connection schema = stack.database(service);
                Statement statement = schema.createStatement();
                ResultSet result = statement.executeQuery(query)) {
            result.next();
            return result.getLong(1);
        } catch (SQLException e) {
            throw new BenchException(query + " failed", e);
        }
    }

    static boolean isService(String name) {
        return name.equals(nameOf(Part.GATEWAY)) || name.endsWith("-service");
    }

    static String nameOf(Part part) {
        return part.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    @Override
    public String name() {
        return "Tandian";
    }

    @Override
    public Api api() {
        return new Api(stack.gateway());
    }

    @Override
    public Processes processes() {
        Map<String, List<Long>> pids = new LinkedHashMap<>();
        parts().forEach(part -> pids.put(nameOf(part), stack.pids(part)));
        return new Processes(pids);
    }

    @Override
    public void logIn(IntStream users) {
        int[] all = users.toArray();
        if (generation == null) {
            // The generation is learnt from one login that the services have checked.
            keys.logIn(IntStream.of(all[0]), null);
            Wait.until(MAX_WAIT, POLL, () -> readsFeed(all[0]) && keys.checkedIn(all[0]) != null);
            generation = keys.checkedIn(all[0]);
        }
        keys.logIn(IntStream.of(all), generation);
    }

    @Override
    public void close() {
        keys.redis().close();
        stack.close();
    }

    private boolean readsFeed(int user) {
        try {
            return api().send(Request.feed(user, 1)).has("list");
        } catch (BenchException e) {
            Progress.say("Trying again: " + e.getMessage());
            return false;
        }
    }

    private String redisAddress() {
        return "127.0.0.1:" + stack.port(Part.REDIS);
    }
}
