/** What moderators do to accounts. */
@NullMarked
package io.tandian.social.moderation;

import org.jspecify.annotations.NullMarked;
