/** Logging in with a code that is sent to a phone. */
@NullMarked
package io.tandian.social.login;

import org.jspecify.annotations.NullMarked;
