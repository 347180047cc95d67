/** Uploads: who owns them, which posts use them, where they are kept, and for how long. */
@NullMarked
package io.tandian.blog.image;

import org.jspecify.annotations.NullMarked;
