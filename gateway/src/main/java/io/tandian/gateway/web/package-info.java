/** Serves the web client, which the build copies from {@code web/dist} if it is there. */
@NullMarked
package io.tandian.gateway.web;

import org.jspecify.annotations.NullMarked;
