/** This service's copy of who is banned. */
@NullMarked
package io.tandian.blog.ban;

import org.jspecify.annotations.NullMarked;
