/** Each reader's feed: fan-out on the way in, and the timeline on the way out. */
@NullMarked
package io.tandian.feed;

import org.jspecify.annotations.NullMarked;
