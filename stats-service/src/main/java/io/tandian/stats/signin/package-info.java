/** Signing in each day: streaks, the calendar, and make-ups. */
@NullMarked
package io.tandian.stats.signin;

import org.jspecify.annotations.NullMarked;
