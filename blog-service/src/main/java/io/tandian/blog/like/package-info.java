/** Who likes which post. */
@NullMarked
package io.tandian.blog.like;

import org.jspecify.annotations.NullMarked;
