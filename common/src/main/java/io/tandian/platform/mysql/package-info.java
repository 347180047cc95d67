/** How a service uses its MySQL: always on the current primary, and never past a deadline. */
@NullMarked
package io.tandian.platform.mysql;

import org.jspecify.annotations.NullMarked;
