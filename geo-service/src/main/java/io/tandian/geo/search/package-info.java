/** Finding shops by place, by type and by name. */
@NullMarked
package io.tandian.geo.search;

import org.jspecify.annotations.NullMarked;
