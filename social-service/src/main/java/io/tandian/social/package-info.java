/** Accounts, profiles and follows. */
@NullMarked
package io.tandian.social;

import org.jspecify.annotations.NullMarked;
