package io.tandian.blog.moderation;

import io.tandian.blog.comment.CommentsUnderReview;
import io.tandian.blog.post.PostsUnderReview;
import io.tandian.blog.review.Reviewable;
import io.tandian.common.moderation.Target;
import org.springframework.stereotype.Component;

/** Where each kind of target is kept. Profiles are social-service's. */
@Component
record Sources(PostsUnderReview posts, CommentsUnderReview comments) {

    Reviewable.Source of(Target target) {
        return switch (target.kind()) {
            case BLOG -> posts;
            case COMMENT -> comments;
            case USER -> throw new IllegalArgumentException("A profile is not kept here");
        };
    }
}
