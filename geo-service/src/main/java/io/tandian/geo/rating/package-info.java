/** Each shop's ratings and number of posts, kept from the events about posts and their authors. */
@NullMarked
package io.tandian.geo.rating;

import org.jspecify.annotations.NullMarked;
