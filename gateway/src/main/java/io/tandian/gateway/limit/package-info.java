/** Refuses requests that are too large or too frequent, before a service sees them. */
@NullMarked
package io.tandian.gateway.limit;

import org.jspecify.annotations.NullMarked;
