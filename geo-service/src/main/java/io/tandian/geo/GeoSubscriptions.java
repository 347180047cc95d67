package io.tandian.geo;

import io.tandian.common.blog.ShopPost;
import io.tandian.common.blog.ShopPostSnapshot;
import io.tandian.common.moderation.AccountChanged;
import io.tandian.common.social.AccountErased;
import io.tandian.geo.rating.Ratings;
import io.tandian.platform.event.Subscription;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

/** One thread each, because ratings change under one lock. */
@Configuration(proxyBeanMethods = false)
class GeoSubscriptions {

    @Bean
    Subscription blogEvents(Ratings ratings) {
        return new Subscription(
                "tandian-geo",
                1,
                List.of(
                        new Subscription.Handler<>(ShopPost.CHANGED, ratings::postChanged),
                        new Subscription.Handler<>(ShopPostSnapshot.TYPE, ratings::listed)));
    }

    @Bean
    Subscription accountEvents(Ratings ratings) {
        return new Subscription(
                "tandian-geo-accounts",
                1,
                List.of(
                        new Subscription.Handler<>(
                                AccountChanged.TYPE,
                                event -> ratings.authorChanged(event.userId(), event.suspended(), event.revision())),
                        new Subscription.Handler<>(AccountErased.TYPE, ratings::beginErasing)));
    }
}
