/** How an event is named on the broker. */
@NullMarked
package io.tandian.common.event;

import org.jspecify.annotations.NullMarked;
