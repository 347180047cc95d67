/** The deletion of an account, from the request to the start of its erasure. */
@NullMarked
package io.tandian.social.departure;

import org.jspecify.annotations.NullMarked;
