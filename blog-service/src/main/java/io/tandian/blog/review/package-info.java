/** The records of moderation: the queue, earlier versions and the log. Posts and comments write to them. */
@NullMarked
package io.tandian.blog.review;

import org.jspecify.annotations.NullMarked;
