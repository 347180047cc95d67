package io.tandian.feed.fanout;

import io.tandian.common.blog.BlogDeleted;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.event.Subscription;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** Two lanes, each with its own topic and threads, so that a large fan-out never makes a small author wait. */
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
    Subscription fanoutChunks(Fanout fanout) {
        return new Subscription(
                "tandian-feed-chunks", 3, List.of(new Subscription.Handler<>(FanoutChunk.TYPE, fanout::push)));
    }
}
