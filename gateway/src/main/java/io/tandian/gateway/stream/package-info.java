/** The streams that carry each user's number of unread notices. */
@NullMarked
package io.tandian.gateway.stream;

import org.jspecify.annotations.NullMarked;
