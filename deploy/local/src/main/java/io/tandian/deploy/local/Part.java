package io.tandian.deploy.local;

import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;

/** A program of the stack, listed after those it needs. A new service is one more constant here. */
public enum Part {
    MYSQL(Kind.SERVER, 23306),
    REDIS(Kind.SERVER, 23379),
    SEAWEEDFS(Kind.SERVER, 23333),
    NACOS(Kind.SERVER, 23848),
    ROCKETMQ_NAMESRV(Kind.SERVER, 23876),
    ROCKETMQ_BROKER(Kind.SERVER, 23911),
    SOCIAL_SERVICE(Kind.SERVICE_WITH_SCHEMA, 23081),
    BLOG_SERVICE(Kind.SERVICE_WITH_SCHEMA, 23082),
    FEED_SERVICE(Kind.SERVICE, 23083),
    GEO_SERVICE(Kind.SERVICE_WITH_SCHEMA, 23084),
    STATS_SERVICE(Kind.SERVICE_WITH_SCHEMA, 23085),
    GATEWAY(Kind.SERVICE, 8081);

    private enum Kind {
        SERVER,
        SERVICE,
        SERVICE_WITH_SCHEMA
    }

    private final Kind kind;
    private final int defaultPort;

    Part(Kind kind, int defaultPort) {
        this.kind = kind;
        this.defaultPort = defaultPort;
    }

    static List<Part> all() {
        return List.of(values());
    }

    static List<Part> matching(Predicate<Part> condition) {
        return all().stream().filter(condition).toList();
    }

    /** The name on the command line and, for a service, of its Maven module. */
    String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    int defaultPort() {
        return defaultPort;
    }

    boolean isService() {
        return kind != Kind.SERVER;
    }

    boolean hasSchema() {
        return kind == Kind.SERVICE_WITH_SCHEMA;
    }

    /** The parts that must be ready before this one starts. */
    List<Part> prerequisites() {
        if (isService()) {
            return matching(part -> !part.isService());
        }
        return this == ROCKETMQ_BROKER ? List.of(ROCKETMQ_NAMESRV) : List.of();
    }
}
