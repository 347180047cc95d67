/** Posts, likes, comments and photos. */
@NullMarked
package io.tandian.blog;

import org.jspecify.annotations.NullMarked;
