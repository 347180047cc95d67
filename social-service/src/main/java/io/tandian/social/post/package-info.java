/** How many posts each user has, kept from blog-service's events. */
@NullMarked
package io.tandian.social.post;

import org.jspecify.annotations.NullMarked;
