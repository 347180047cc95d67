/** Search of posts, by their titles and text. */
@NullMarked
package io.tandian.blog.search;

import org.jspecify.annotations.NullMarked;
