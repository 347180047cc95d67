/** Orders the posts of a pool for one reader: candidates, filters, a score and variety. Nothing here does input or output. */
@NullMarked
package io.tandian.feed.ranking;

import org.jspecify.annotations.NullMarked;
