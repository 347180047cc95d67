/** One trace id from the gateway through every call and event. */
@NullMarked
package io.tandian.platform.trace;

import org.jspecify.annotations.NullMarked;
