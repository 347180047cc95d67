package io.tandian.stats.visit;

import io.tandian.common.visit.ActiveUsers;
import io.tandian.common.visit.ViewBatch;
import io.tandian.platform.event.Subscription;
import io.tandian.stats.daily.Activity;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class VisitSubscriptions {

    /** Few threads, because every batch locks the site's row. */
    @Bean
    Subscription views(ViewCounter counter, Activity activity) {
        return new Subscription(
                "tandian-stats",
                2,
                List.of(
                        new Subscription.Handler<>(ViewBatch.TYPE, counter::count),
                        new Subscription.Handler<>(ActiveUsers.TYPE, activity::count)));
    }
}
