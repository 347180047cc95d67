package io.tandian.stats.visit;

import io.tandian.common.visit.ViewBatch;
import io.tandian.platform.event.Subscription;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class VisitSubscriptions {

    /** Few threads, because every batch locks the site's row. */
    @Bean
    Subscription views(ViewCounter counter) {
        return new Subscription(
                "tandian-stats", 2, List.of(new Subscription.Handler<>(ViewBatch.TYPE, counter::count)));
    }
}
