/**
 * The mechanisms that every service runs on: indexes, events, error handling, discovery and tracing. What the services
 * say to each other is in {@code io.tandian.common}, which does not depend on this.
 */
@NullMarked
package io.tandian.platform;

import org.jspecify.annotations.NullMarked;
