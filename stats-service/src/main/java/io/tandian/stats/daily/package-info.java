/** The community's figures for each day. */
@NullMarked
package io.tandian.stats.daily;

import org.jspecify.annotations.NullMarked;
