/** The kinds of shop. */
@NullMarked
package io.tandian.geo.type;

import org.jspecify.annotations.NullMarked;
