/** Making a request that creates something safe to repeat. */
@NullMarked
package io.tandian.blog.idempotency;

import org.jspecify.annotations.NullMarked;
