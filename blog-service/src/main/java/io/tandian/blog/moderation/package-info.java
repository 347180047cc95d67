/** Reports, and what moderators do about them. */
@NullMarked
package io.tandian.blog.moderation;

import org.jspecify.annotations.NullMarked;
