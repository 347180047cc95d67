/** What the gateway tells stats-service. */
@NullMarked
package io.tandian.common.visit;

import org.jspecify.annotations.NullMarked;
