/** The days that a report is asked for. */
@NullMarked
package io.tandian.stats.range;

import org.jspecify.annotations.NullMarked;
