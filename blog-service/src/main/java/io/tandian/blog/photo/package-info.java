/** Turns an uploaded file into a picture that is safe to store and serve, within a fixed share of the heap. */
@NullMarked
package io.tandian.blog.photo;

import org.jspecify.annotations.NullMarked;
