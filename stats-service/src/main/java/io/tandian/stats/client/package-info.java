/** The services that stats-service asks. */
@NullMarked
package io.tandian.stats.client;

import org.jspecify.annotations.NullMarked;
