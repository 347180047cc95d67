/** Fetching posts, and what is shown beside them, from the keys that their owners publish. */
@NullMarked
package io.tandian.platform.reading;

import org.jspecify.annotations.NullMarked;
