/** Comments on posts, and replies to them. */
@NullMarked
package io.tandian.blog.comment;

import org.jspecify.annotations.NullMarked;
