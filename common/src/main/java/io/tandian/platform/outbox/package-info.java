/** Events that are committed with the change they announce, and sent afterwards. */
@NullMarked
package io.tandian.platform.outbox;

import org.jspecify.annotations.NullMarked;
