/** What the gateway's streams need of social-service. */
@NullMarked
package io.tandian.common.notice;

import org.jspecify.annotations.NullMarked;
