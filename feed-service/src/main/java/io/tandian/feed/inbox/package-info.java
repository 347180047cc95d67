/** The whole life of inboxes and sent boxes: how they are built, added to, read and dropped. */
@NullMarked
package io.tandian.feed.inbox;

import org.jspecify.annotations.NullMarked;
