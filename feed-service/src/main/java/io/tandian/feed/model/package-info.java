/** The weights in use, and their daily retraining. */
@NullMarked
package io.tandian.feed.model;

import org.jspecify.annotations.NullMarked;
