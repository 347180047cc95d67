/** Writing and storing posts. */
@NullMarked
package io.tandian.blog.post;

import org.jspecify.annotations.NullMarked;
