/** Copies of what social-service knows about who is out of whose sight. */
@NullMarked
package io.tandian.blog.sight;

import org.jspecify.annotations.NullMarked;
