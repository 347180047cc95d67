/** The latest changes to posts and likes, which feed-service ranks from. */
@NullMarked
package io.tandian.blog.activity;

import org.jspecify.annotations.NullMarked;
