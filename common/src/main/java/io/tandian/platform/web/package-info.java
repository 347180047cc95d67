/** The HTTP side of every service: the internal secret, the caller, errors and the API document. */
@NullMarked
package io.tandian.platform.web;

import org.jspecify.annotations.NullMarked;
