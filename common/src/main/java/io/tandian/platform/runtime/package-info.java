/** The settings, clock and log format of every process. */
@NullMarked
package io.tandian.platform.runtime;

import org.jspecify.annotations.NullMarked;
