/** Exporting and erasing what a service holds of one user. */
@NullMarked
package io.tandian.platform.userdata;

import org.jspecify.annotations.NullMarked;
