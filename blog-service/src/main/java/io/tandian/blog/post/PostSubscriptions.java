package io.tandian.blog.post;

import io.tandian.common.blog.PostSnapshotRequested;
import io.tandian.platform.event.Subscription;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class PostSubscriptions {

    @Bean
    Subscription snapshotRequests(PostSnapshots snapshots) {
        return new Subscription(
                "tandian-blog", 1, List.of(new Subscription.Handler<>(PostSnapshotRequested.TYPE, snapshots::send)));
    }
}
