/** A user's export, assembled from every service that holds some of their data. */
@NullMarked
package io.tandian.stats.export;

import org.jspecify.annotations.NullMarked;
