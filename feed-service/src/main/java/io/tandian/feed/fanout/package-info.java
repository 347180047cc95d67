/** Takes a published post to its readers, by push or by pull. */
@NullMarked
package io.tandian.feed.fanout;

import org.jspecify.annotations.NullMarked;
