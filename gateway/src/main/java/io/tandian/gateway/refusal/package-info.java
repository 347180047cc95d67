/** Refusals that are made on the connection itself, before WebFlux sees the request. */
@NullMarked
package io.tandian.gateway.refusal;

import org.jspecify.annotations.NullMarked;
