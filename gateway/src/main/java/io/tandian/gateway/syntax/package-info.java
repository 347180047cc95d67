/** Deals with requests that the frameworks behind would reject without saying why. */
@NullMarked
package io.tandian.gateway.syntax;

import org.jspecify.annotations.NullMarked;
