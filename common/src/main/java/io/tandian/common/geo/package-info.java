/** What geo-service shares with the course importer. */
@NullMarked
package io.tandian.common.geo;

import org.jspecify.annotations.NullMarked;
