/** Lets pages from the listed origins call the API. */
@NullMarked
package io.tandian.gateway.cors;

import org.jspecify.annotations.NullMarked;
