/** The gateway's own calls to the services. */
@NullMarked
package io.tandian.gateway.peer;

import org.jspecify.annotations.NullMarked;
