package io.tandian.feed.timeline;

import io.tandian.common.blog.BlogView;
import java.util.List;

/** One or more posts. For the next page send back {@code cursor}, or else {@code minTime} and {@code offset}. */
public record FeedPage(List<BlogView> list, long minTime, int offset, String cursor) {}
