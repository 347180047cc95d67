/** Finding and calling other services. */
@NullMarked
package io.tandian.platform.peer;

import org.jspecify.annotations.NullMarked;
