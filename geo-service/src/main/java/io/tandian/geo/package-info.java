/** Shops, searches around a point, and imports. */
@NullMarked
package io.tandian.geo;

import org.jspecify.annotations.NullMarked;
