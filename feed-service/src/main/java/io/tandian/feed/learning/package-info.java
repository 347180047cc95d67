/** Learns weights from a history of likes, and judges a ranking on it. Nothing here does input or output. */
@NullMarked
package io.tandian.feed.learning;

import org.jspecify.annotations.NullMarked;
