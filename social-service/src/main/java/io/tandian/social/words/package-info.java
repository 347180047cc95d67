/** The operator's word lists. */
@NullMarked
package io.tandian.social.words;

import org.jspecify.annotations.NullMarked;
