/** Who follows whom. */
@NullMarked
package io.tandian.social.follow;

import org.jspecify.annotations.NullMarked;
