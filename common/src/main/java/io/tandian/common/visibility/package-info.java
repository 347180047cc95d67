/** Who sees what. Every read of a post, a comment or a user goes through {@link Visibility#of}. */
@NullMarked
package io.tandian.common.visibility;

import org.jspecify.annotations.NullMarked;
