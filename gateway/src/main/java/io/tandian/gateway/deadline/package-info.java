/** How long the gateway waits for each request. */
@NullMarked
package io.tandian.gateway.deadline;

import org.jspecify.annotations.NullMarked;
