/** The conventions of the public API: the envelope, errors, limits on input, and paging. */
@NullMarked
package io.tandian.common.api;

import org.jspecify.annotations.NullMarked;
