package io.tandian.stats;

import io.tandian.common.social.AccountErased;
import io.tandian.platform.event.Subscription;
import io.tandian.platform.userdata.ErasedUsers;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class AccountSubscriptions {

    @Bean
    Subscription socialEvents(ErasedUsers erased) {
        return new Subscription(
                "tandian-stats-accounts",
                1,
                List.of(new Subscription.Handler<>(AccountErased.TYPE, event -> erased.add(event.userId()))));
    }
}
