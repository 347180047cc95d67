package io.tandian.gateway;

import org.springframework.boot.SpringApplication;
import org.springframework.boot.autoconfigure.SpringBootApplication;
import org.springframework.boot.context.properties.ConfigurationPropertiesScan;
import org.springframework.scheduling.annotation.EnableScheduling;
import reactor.netty.ReactorNetty;

@SpringBootApplication
@ConfigurationPropertiesScan
@EnableScheduling
public class GatewayApplication {

    public static void main(String[] args) {
        // Reactor Netty would start at least four event loops, and a request would hop between them. Half of the cores
        // are left to the Redis client's thread, on which the filters run, and to the JVM's own threads.
        int eventLoops = Math.max(1, Runtime.getRuntime().availableProcessors() / 2);
        System.getProperties().putIfAbsent(ReactorNetty.IO_WORKER_COUNT, Integer.toString(eventLoops));
        SpringApplication.run(GatewayApplication.class, args);
    }
}
