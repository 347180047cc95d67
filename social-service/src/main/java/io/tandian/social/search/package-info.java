/** Search of users, by their names. */
@NullMarked
package io.tandian.social.search;

import org.jspecify.annotations.NullMarked;
