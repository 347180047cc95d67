/** What blog-service tells the other services. */
@NullMarked
package io.tandian.common.blog;

import org.jspecify.annotations.NullMarked;
