/** What the 黑马点评 course's unmodified pages need, and no other client should get. */
@NullMarked
package io.tandian.gateway.classic;

import org.jspecify.annotations.NullMarked;
