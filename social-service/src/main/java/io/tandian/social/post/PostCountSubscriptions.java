package io.tandian.social.post;

import io.tandian.common.blog.BlogDeleted;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.blog.BlogStateChanged;
import io.tandian.common.blog.PostSnapshot;
import io.tandian.platform.event.Subscription;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class PostCountSubscriptions {

    @Bean
    Subscription blogEvents(PostCounts counts) {
        return new Subscription(
                "tandian-social",
                2,
                List.of(
                        new Subscription.Handler<>(BlogPublished.TYPE, counts::published),
                        new Subscription.Handler<>(BlogDeleted.TYPE, counts::deleted),
                        new Subscription.Handler<>(BlogStateChanged.TYPE, counts::stateChanged),
                        new Subscription.Handler<>(PostSnapshot.TYPE, counts::listed)));
    }
}
