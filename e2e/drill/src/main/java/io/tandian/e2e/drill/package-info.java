/** Breaks a stack's processes under load, and holds what it then serves against a record of what it acknowledged. */
@NullMarked
package io.tandian.e2e.drill;

import org.jspecify.annotations.NullMarked;
