/** The services that blog-service asks. */
@NullMarked
package io.tandian.blog.client;

import org.jspecify.annotations.NullMarked;
