/** Sign-in streaks, and counts of views and visitors. */
@NullMarked
package io.tandian.stats;

import org.jspecify.annotations.NullMarked;
