/** Moves a 黑马点评 installation's data into an empty Tandian. The rules are listed in docs/migrating.md. */
@NullMarked
package io.tandian.deploy.course;

import org.jspecify.annotations.NullMarked;
