/** The two mechanisms that keep Redis indexes right, generations and dirty marks, and pipelined scripts. */
@NullMarked
package io.tandian.platform.redis;

import org.jspecify.annotations.NullMarked;
