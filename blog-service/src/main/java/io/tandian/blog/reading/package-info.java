/** Posts as a reader sees them: one at a time, in lists, and for feed-service. */
@NullMarked
package io.tandian.blog.reading;

import org.jspecify.annotations.NullMarked;
