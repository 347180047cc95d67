/** What users say about themselves. */
@NullMarked
package io.tandian.social.profile;

import org.jspecify.annotations.NullMarked;
