/** The recent posts and likes that ranking draws on, held in memory. */
@NullMarked
package io.tandian.feed.pool;

import org.jspecify.annotations.NullMarked;
