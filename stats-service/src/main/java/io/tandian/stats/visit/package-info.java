/** Views (PV) and distinct visitors (UV), for the site, each shop and each post. */
@NullMarked
package io.tandian.stats.visit;

import org.jspecify.annotations.NullMarked;
