/** How a Redis key that services share is named. */
@NullMarked
package io.tandian.common.redis;

import org.jspecify.annotations.NullMarked;
