package io.tandian.deploy.local;

/** How to run one part. */
interface Recipe {

    Launch launch();

    /** Makes what the process needs on disk. It is called only while the process is not running. */
    default void prepare() {}

    boolean isReady();

    static Recipe of(Part part, Checkout checkout, Home home, Settings settings) {
        var ports = settings.ports();
        return switch (part) {
            case MYSQL -> new MysqlRecipe(checkout, home, ports);
            case REDIS -> new RedisRecipe(Tools.of(checkout), home, ports, settings.redisCluster());
            case NACOS -> new NacosRecipe(checkout, home, ports);
            case ROCKETMQ_NAMESRV -> new NameServerRecipe(checkout, home, ports);
            case ROCKETMQ_BROKER -> new BrokerRecipe(checkout, home, ports);
            default -> new ServiceRecipe(part, checkout, home, settings);
        };
    }
}
