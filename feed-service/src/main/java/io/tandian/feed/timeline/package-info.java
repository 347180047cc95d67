/** Pages of a reader's feed. */
@NullMarked
package io.tandian.feed.timeline;

import org.jspecify.annotations.NullMarked;
