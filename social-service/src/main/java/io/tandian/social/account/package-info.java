/** Users, and the card by which others see them. */
@NullMarked
package io.tandian.social.account;

import org.jspecify.annotations.NullMarked;
