/** What is logged about a failure, and what the client is told. */
@NullMarked
package io.tandian.platform.failure;

import org.jspecify.annotations.NullMarked;
