/** Blocks and mutes as they are stored, for every read that must heed them. */
@NullMarked
package io.tandian.social.avoidance;

import org.jspecify.annotations.NullMarked;
