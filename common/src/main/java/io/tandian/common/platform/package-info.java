/** What every process has: a clock, the internal secret, and a way to reach its peers. */
@NullMarked
package io.tandian.common.platform;

import org.jspecify.annotations.NullMarked;
