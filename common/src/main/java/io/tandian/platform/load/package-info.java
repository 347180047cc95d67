/** What keeps a process up under load: a deadline for each request, and a bounded share for each kind of work. */
@NullMarked
package io.tandian.platform.load;

import org.jspecify.annotations.NullMarked;
