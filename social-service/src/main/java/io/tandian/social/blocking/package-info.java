/** What a user does to keep another away: blocking and muting. */
@NullMarked
package io.tandian.social.blocking;

import org.jspecify.annotations.NullMarked;
