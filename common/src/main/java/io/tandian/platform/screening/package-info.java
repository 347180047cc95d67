/** Screens what users write, by the operator's words and the operator's checker. */
@NullMarked
package io.tandian.platform.screening;

import org.jspecify.annotations.NullMarked;
