package io.tandian.deploy.local;

import java.util.List;
import java.util.Map;
import java.util.Optional;

record BrokerRecipe(Checkout checkout, Home home, Ports ports, boolean passwords) implements Recipe {

    private static final Node NODE = Node.first(Part.ROCKETMQ_BROKER);
    private static final List<String> TOPICS =
            List.of("tandian-blog-events", "tandian-social-events", "tandian-fanout-chunks", "tandian-views");
    private static final String CONFIG_FILE = "broker.properties";

    @Override
    public Launch launch() {
        var directory = home.directory(NODE);
        var command = new JavaCommand(directory, 256)
                .open("java.nio", "sun.nio.ch", "jdk.internal.ref", "jdk.internal.misc")
                .property("rocketmq.home.dir", directory)
                .add(List.of("io.tandian.deploy.rocketmq.Broker", CONFIG_FILE))
                .add(TOPICS)
                .run();
        return new Launch(
                command,
                Map.of("CLASSPATH", ClassData.join(checkout.classpath("deploy/rocketmq"))),
                Map.of(CONFIG_FILE, PropertiesFile.format(config()) + PropertiesFile.format(authentication())));
    }

    @Override
    public Optional<ClassData> classData() {
        return Optional.of(new ClassData(NODE, checkout, home, checkout.classpath("deploy/rocketmq")));
    }

    @Override
    public boolean isReady() {
        return TOPICS.stream().allMatch(new NameServerClient(ports.of(Part.ROCKETMQ_NAMESRV))::knows);
    }

    private Map<String, Object> authentication() {
        if (!passwords) {
            return Map.of();
        }
        var account =
                List.of(ServiceEnvironment.ACCOUNT, home.secret("rocketmq")).toArray();
        return Map.of(
                "authenticationEnabled",
                true,
                "authenticationMetadataProvider",
                "org.apache.rocketmq.auth.authentication.provider.LocalAuthenticationMetadataProvider",
                "initAuthenticationUser",
                "{\"username\":\"%s\",\"password\":\"%s\"}".formatted(account),
                "innerClientAuthenticationCredentials",
                "{\"accessKey\":\"%s\",\"secretKey\":\"%s\"}".formatted(account));
    }

    private Map<String, Object> config() {
        int port = ports.of(Part.ROCKETMQ_BROKER);
        return Map.ofEntries(
                Map.entry("brokerName", "tandian"),
                Map.entry("namesrvAddr", ports.address(Part.ROCKETMQ_NAMESRV)),
                Map.entry("bindAddress", Ports.LOOPBACK),
                Map.entry("brokerIP1", Ports.LOOPBACK),
                Map.entry("brokerIP2", Ports.LOOPBACK),
                Map.entry("listenPort", port),
                Map.entry("haListenPort", port + 1),
                Map.entry("storePathRootDir", home.data(NODE)),
                Map.entry("flushDiskType", "SYNC_FLUSH"),
                Map.entry("autoCreateTopicEnable", false),
                // The shortest allowed. It is how long a restarted name server knows no topic.
                Map.entry("registerNameServerPeriod", 10_000),
                // By default the broker sheds a write that has queued for 200 ms, which a busy laptop exceeds.
                Map.entry("waitTimeMillsInSendQueue", 3_000),
                // One thread spins through the whole first interval, 10 s by default.
                Map.entry("transactionMetricFlushInterval", 1_000),
                // Retries use the fixed delay levels, and the timer wheel polls all the time.
                Map.entry("timerWheelEnable", false),
                Map.entry("diskMaxUsedSpaceRatio", 95),
                Map.entry("mappedFileSizeCommitLog", 64 * 1024 * 1024),
                Map.entry("maxHashSlotNum", 100_000),
                Map.entry("maxIndexNum", 400_000));
    }
}
