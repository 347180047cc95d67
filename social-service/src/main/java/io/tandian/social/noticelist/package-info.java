/** What a user is shown of their notices: the list, the unread number and the webhook's calls. */
@NullMarked
package io.tandian.social.noticelist;

import org.jspecify.annotations.NullMarked;
