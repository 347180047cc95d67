/** Records views with no help from the client, and sends them to stats-service in batches. */
@NullMarked
package io.tandian.gateway.view;

import org.jspecify.annotations.NullMarked;
