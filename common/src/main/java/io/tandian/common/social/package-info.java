/** What social-service tells the other services. */
@NullMarked
package io.tandian.common.social;

import org.jspecify.annotations.NullMarked;
