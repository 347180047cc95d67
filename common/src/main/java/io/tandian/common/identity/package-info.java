/** Who is calling: logins, and the headers that carry an identity from the gateway to a service. */
@NullMarked
package io.tandian.common.identity;

import org.jspecify.annotations.NullMarked;
