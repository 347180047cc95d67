/** The services that hold the truth behind a feed. */
@NullMarked
package io.tandian.feed.client;

import org.jspecify.annotations.NullMarked;
