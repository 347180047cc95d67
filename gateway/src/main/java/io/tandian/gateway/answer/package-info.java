/** Reads that the gateway answers itself, by the same code as their owner. */
@NullMarked
package io.tandian.gateway.answer;

import org.jspecify.annotations.NullMarked;
