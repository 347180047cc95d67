/** How text is compared, by screening and by search alike. */
@NullMarked
package io.tandian.platform.text;

import org.jspecify.annotations.NullMarked;
