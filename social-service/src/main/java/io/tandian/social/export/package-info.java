/** This service's part of a user's export. */
@NullMarked
package io.tandian.social.export;

import org.jspecify.annotations.NullMarked;
