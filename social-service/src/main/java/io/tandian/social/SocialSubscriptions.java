package io.tandian.social;

import io.tandian.common.blog.BlogDeleted;
import io.tandian.common.blog.BlogEdited;
import io.tandian.common.blog.BlogPublished;
import io.tandian.common.blog.BlogStateChanged;
import io.tandian.common.blog.CommentChanged;
import io.tandian.common.blog.LikesChanged;
import io.tandian.common.blog.PostSnapshot;
import io.tandian.common.moderation.AccountChanged;
import io.tandian.common.moderation.OwnerAffected;
import io.tandian.platform.event.Subscription;
import io.tandian.social.notice.NoticeAdded;
import io.tandian.social.notice.Notices;
import io.tandian.social.noticelist.NoticeWebhook;
import io.tandian.social.post.PostCounts;
import java.util.List;
import org.springframework.context.annotation.Bean;
import org.springframework.context.annotation.Configuration;

@Configuration(proxyBeanMethods = false)
class SocialSubscriptions {

    @Bean
    Subscription blogEvents(PostCounts counts, Notices notices) {
        return new Subscription(
                "tandian-social",
                4,
                List.of(
                        new Subscription.Handler<>(BlogPublished.TYPE, counts::published),
                        new Subscription.Handler<>(BlogEdited.TYPE, notices::postEdited),
                        new Subscription.Handler<>(BlogDeleted.TYPE, event -> {
                            counts.deleted(event);
                            notices.postDeleted(event);
                        }),
                        new Subscription.Handler<>(BlogStateChanged.TYPE, event -> {
                            counts.stateChanged(event);
                            notices.postSightChanged(event.authorId(), event.id());
                        }),
                        new Subscription.Handler<>(LikesChanged.TYPE, notices::likesChanged),
                        new Subscription.Handler<>(CommentChanged.TYPE, notices::commentChanged),
                        new Subscription.Handler<>(OwnerAffected.TYPE, notices::decided),
                        new Subscription.Handler<>(PostSnapshot.TYPE, counts::listed)));
    }

    @Bean
    Subscription popularLikes(Notices notices) {
        return new Subscription(
                "tandian-social-popular",
                2,
                List.of(new Subscription.Handler<>(LikesChanged.POPULAR, notices::likesChanged)));
    }

    /** This service's own events. A ban may change the numbers of thousands, which is too much for its transaction. */
    @Bean
    Subscription accountEvents(Notices notices) {
        return new Subscription(
                "tandian-social-accounts",
                1,
                List.of(new Subscription.Handler<>(AccountChanged.TYPE, notices::accountChanged)));
    }

    @Bean
    Subscription webhookCalls(NoticeWebhook webhook) {
        return new Subscription(
                "tandian-social-webhook", 8, List.of(new Subscription.Handler<>(NoticeAdded.TYPE, webhook::deliver)));
    }
}
