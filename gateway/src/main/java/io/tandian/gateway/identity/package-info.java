/** Works out who sent a request, and tells the service behind. */
@NullMarked
package io.tandian.gateway.identity;

import org.jspecify.annotations.NullMarked;
