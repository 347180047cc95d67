/** The gateway's own failures, in the API's envelope. */
@NullMarked
package io.tandian.gateway.error;

import org.jspecify.annotations.NullMarked;
