package io.tandian.blog;

import io.tandian.blog.moderation.AccountCopies;
import io.tandian.blog.post.PostSnapshots;
import io.tandian.blog.post.ShopPosts;
import io.tandian.blog.review.ModerationLog;
import io.tandian.blog.sight.AvoidanceCopies;
import io.tandian.common.blog.PostSnapshotRequested;
import io.tandian.common.blog.ShopPostSnapshot;
import io.tandian.common.moderation.AccountChanged;
import io.tandian.common.moderation.ModeratorActed;
import io.tandian.common.social.AccountErased;
import io.tandian.common.social.AvoidanceChanged;
import io.tandian.platform.event.Subscription;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class BlogSubscriptions {

    @Bean
    Subscription socialEvents(
            PostSnapshots snapshots,
            ShopPosts shopPosts,
            AccountCopies accounts,
            AvoidanceCopies avoidances,
            ModerationLog log) {
        return new Subscription(
                "tandian-blog",
                2,
                List.of(
                        new Subscription.Handler<>(PostSnapshotRequested.TYPE, snapshots::send),
                        new Subscription.Handler<>(ShopPostSnapshot.REQUESTED, shopPosts::sendSnapshot),
                        new Subscription.Handler<>(AccountChanged.TYPE, accounts::apply),
                        new Subscription.Handler<>(AccountErased.TYPE, accounts::beginErasing),
                        new Subscription.Handler<>(AvoidanceChanged.TYPE, avoidances::apply),
                        new Subscription.Handler<>(ModeratorActed.TYPE, log::add)));
    }
}
