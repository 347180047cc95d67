package io.tandian.e2e.support;

import io.lettuce.core.RedisFuture;
import io.lettuce.core.RedisURI;
import io.lettuce.core.cluster.RedisClusterClient;
import io.lettuce.core.cluster.api.async.RedisClusterAsyncCommands;
import io.lettuce.core.cluster.api.sync.RedisClusterCommands;
import io.tandian.deploy.local.Part;
import io.tandian.deploy.local.TestStack;
import io.tandian.deploy.local.Topology;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.awaitility.Awaitility;

/**
 * The one full stack that the end-to-end tests share. It starts on first use, by upgrading the data of {@link FormatOne},
 * and ends with the JVM.
 */
public final class Tandian {

    public static final String ADMIN_PHONE = "13800000000";

    /** Small, so that ordinary tests reach chunks, pulled authors and the end of an inbox. */
    public static final int CHUNK_SIZE = 4;

    public static final int PULL_THRESHOLD = 12;
    public static final int INBOX_CAP = 30;

    public static final Collector COLLECTOR = new Collector();

    public static final TestStack STACK = TestStack.start(
            Boolean.getBoolean("replicated") ? Topology.REPLICATED : Topology.STRICT,
            Map.of(
                    "TANDIAN_LOG_FORMAT",
                    "json",
                    "TANDIAN_OTLP_ENDPOINT",
                    COLLECTOR.endpoint(),
                    "TANDIAN_FEED_CHUNK_SIZE",
                    Integer.toString(CHUNK_SIZE),
                    "TANDIAN_FEED_PULL_THRESHOLD",
                    Integer.toString(PULL_THRESHOLD),
                    "TANDIAN_FEED_INBOX_CAP",
                    Integer.toString(INBOX_CAP)),
            Part.MYSQL);

    static {
        FormatOne.restoreInto(STACK);
        STACK.resumeAll();
    }

    private static final RedisClusterClient REDIS_CLIENT = redisClient();

    static {
        Awaitility.setDefaultTimeout(Duration.ofSeconds(90));
        Awaitility.setDefaultPollDelay(Duration.ZERO);
        Awaitility.setDefaultPollInterval(Duration.ofMillis(50));
    }

    private Tandian() {}

    public static <T> T redis(Function<RedisClusterCommands<String, String>, T> work) {
        try (var connection = REDIS_CLIENT.connect()) {
            return work.apply(connection.sync());
        }
    }

    /** Sends all the commands before it waits for any. */
    public static <T> List<T> pipeline(
            Function<RedisClusterAsyncCommands<String, String>, Stream<RedisFuture<T>>> commands) {
        try (var connection = REDIS_CLIENT.connect()) {
            return commands.apply(connection.async()).toList().stream()
                    .map(reply -> reply.toCompletableFuture().join())
                    .toList();
        }
    }

    public static void wipeRedis() {
        redis(RedisClusterCommands::flushall);
        User.forgetTokens();
    }

    /** The ids in a reader's inbox, read straight from Redis. */
    public static List<Long> inboxOf(User reader) {
        return entriesOf("inbox:{" + reader.id() + "}");
    }

    public static List<Long> sentBoxOf(User author) {
        return entriesOf("sent:{" + author.id() + "}");
    }

    private static RedisClusterClient redisClient() {
        var uri = RedisURI.Builder.redis("127.0.0.1", STACK.port(Part.REDIS));
        Optional.ofNullable(STACK.environment(Part.GATEWAY).get("TANDIAN_REDIS_PASSWORD"))
                .ifPresent(uri::withPassword);
        return RedisClusterClient.create(uri.build());
    }

    private static List<Long> entriesOf(String name) {
        return redis(redis -> redis.keys("*:" + name).stream()
                .flatMap(key -> redis.zrevrange(key, 0, -1).stream())
                .filter(member -> member.matches("\\d+"))
                .map(Long::valueOf)
                .toList());
    }

    /**
     * Brings every process back, and waits until the services work again. A service is ready sooner than that, while its pool
     * still waits to try a restarted MySQL again.
     */
    public static void recover() {
        STACK.resumeAll();
        Awaitility.await().ignoreExceptions().untilAsserted(() -> {
            User probe = User.create();
            Stream.of("/blog/of/me", "/blog/of/follow", "/shop/of/name?name=none", "/user/sign/count")
                    .forEach(path -> probe.call("GET " + path).data());
        });
    }

    /** A line of metrics that changes whenever the gateway answers a read itself. */
    public static String answersOfTheGateway() {
        return Request.of("GET /actuator/prometheus")
                .to(STACK.managementPort(Part.GATEWAY))
                .send()
                .toString()
                .lines()
                .filter(line -> line.startsWith("tandian_gateway_answers_total"))
                .findFirst()
                .orElseThrow();
    }
}
