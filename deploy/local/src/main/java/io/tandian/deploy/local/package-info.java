/** Configures, starts and stops the stack as local processes. */
@NullMarked
package io.tandian.deploy.local;

import org.jspecify.annotations.NullMarked;
