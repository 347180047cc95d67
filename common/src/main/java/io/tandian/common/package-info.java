/**
 * The contracts between services: what travels over HTTP, through RocketMQ and in shared Redis keys, and the pure
 * functions that give it meaning. Nothing here does I/O. The mechanisms that do are in {@code io.tandian.platform}.
 */
@NullMarked
package io.tandian.common;

import org.jspecify.annotations.NullMarked;
