/** Shops: reading one, and every way of changing one. */
@NullMarked
package io.tandian.geo.shop;

import org.jspecify.annotations.NullMarked;
