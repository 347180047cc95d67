package io.tandian.feed.discover;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import io.tandian.common.blog.BlogView;
import io.tandian.feed.ranking.Reason;

/** A Blog in a ranked list, with the reason for which it is shown. */
record RankedBlog(@JsonUnwrapped BlogView post, Reason why) {}
