/** Keeps the acts that users are told of. What a user is shown of them is worked out in {@code noticelist}. */
@NullMarked
package io.tandian.social.notice;

import org.jspecify.annotations.NullMarked;
