/** The posts that moderators put at the head of For you. */
@NullMarked
package io.tandian.blog.featured;

import org.jspecify.annotations.NullMarked;
