/** Points, boxes, distances, and the three datums in which China is mapped. */
@NullMarked
package io.tandian.geo.place;

import org.jspecify.annotations.NullMarked;
