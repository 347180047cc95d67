/** Loading shops from the CSV or GeoJSON file that an operator already has. */
@NullMarked
package io.tandian.geo.importing;

import org.jspecify.annotations.NullMarked;
