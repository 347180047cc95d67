/** The only door into Tandian. */
@NullMarked
package io.tandian.gateway;

import org.jspecify.annotations.NullMarked;
