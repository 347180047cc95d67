/** What each reader liked lately, and what they marked as not interesting. */
@NullMarked
package io.tandian.blog.taste;

import org.jspecify.annotations.NullMarked;
