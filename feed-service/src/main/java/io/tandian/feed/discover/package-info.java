/** Serves For you and Trending, page by page. */
@NullMarked
package io.tandian.feed.discover;

import org.jspecify.annotations.NullMarked;
