package io.tandian.feed.fanout;

import io.tandian.common.blog.BlogDeleted;
import io.tandian.common.blog.BlogPublished;
import io.tandian.platform.event.Subscription;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/**
 * Three lanes, each with its own consumer group and threads, so that a large fan-out never makes a smaller author wait.
 *
 * <p>The default settings pull every author whom the large lane would take. It serves push mode and a raised threshold,
 * where one fan-out can take seconds and would otherwise hold up every author of the medium lane.
 */
@Configuration(proxyBeanMethods = false)
class FanoutSubscriptions {

    @Bean
    Subscription blogEvents(Fanout fanout) {
        return new Subscription(
                "tandian-feed",
                16,
                List.of(
                        new Subscription.Handler<>(BlogPublished.TYPE, fanout::published),
                        new Subscription.Handler<>(BlogDeleted.TYPE, fanout::deleted)));
    }

    @Bean
    Subscription mediumFanouts(Fanout fanout) {
        return new Subscription(
                "tandian-feed-medium", 4, List.of(new Subscription.Handler<>(FanoutChunk.MEDIUM, fanout::push)));
    }

    @Bean
    Subscription largeFanouts(Fanout fanout) {
        return new Subscription(
                "tandian-feed-large", 4, List.of(new Subscription.Handler<>(FanoutChunk.LARGE, fanout::push)));
    }
}
