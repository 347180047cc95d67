/** Calls to the operator's own endpoints. */
@NullMarked
package io.tandian.platform.webhook;

import org.jspecify.annotations.NullMarked;
