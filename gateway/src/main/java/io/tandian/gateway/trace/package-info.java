/** Starts each request's trace on its way, and tells the client its id. */
@NullMarked
package io.tandian.gateway.trace;

import org.jspecify.annotations.NullMarked;
