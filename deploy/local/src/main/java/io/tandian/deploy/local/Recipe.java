package io.tandian.deploy.local;

import java.util.Optional;

/** How to run one process. */
interface Recipe {

    Launch launch();

    /** Makes what the process needs on disk. It is called only while the process is not running. */
    default void prepare() {}

    boolean isReady();

    /** For a JVM. */
    default Optional<ClassData> classData() {
        return Optional.empty();
    }

    static Recipe of(Node node, Checkout checkout, Home home, Settings settings) {
        var ports = settings.ports();
        boolean passwords = settings.topology().passwords();
        return switch (node.part()) {
            case MYSQL ->
                new MysqlRecipe(node, checkout, home, ports, settings.topology().isHosted());
            case REDIS -> new RedisRecipe(node, Tools.of(checkout), home, ports, settings.topology());
            case SEAWEEDFS -> new SeaweedRecipe(Tools.of(checkout), home, ports);
            case NACOS -> new NacosRecipe(checkout, home, ports, passwords);
            case ROCKETMQ_NAMESRV -> new NameServerRecipe(checkout, home, ports);
            case ROCKETMQ_BROKER -> new BrokerRecipe(checkout, home, ports, passwords);
            default -> new ServiceRecipe(node, checkout, home, settings);
        };
    }
}
