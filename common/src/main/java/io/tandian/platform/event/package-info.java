/** Events over RocketMQ: at least once, and in any order. */
@NullMarked
package io.tandian.platform.event;

import org.jspecify.annotations.NullMarked;
