/** Finding other services, calling them, and warming those calls up. */
@NullMarked
package io.tandian.platform.peer;

import org.jspecify.annotations.NullMarked;
