/** One OpenAPI document for all the services, and a page to browse it. */
@NullMarked
package io.tandian.gateway.docs;

import org.jspecify.annotations.NullMarked;
