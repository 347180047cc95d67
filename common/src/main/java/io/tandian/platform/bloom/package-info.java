/** A Bloom filter that keeps requests for ids that never existed away from MySQL. */
@NullMarked
package io.tandian.platform.bloom;

import org.jspecify.annotations.NullMarked;
