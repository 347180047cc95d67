/** What stats-service asks for the operator's figures. */
@NullMarked
package io.tandian.blog.figures;

import org.jspecify.annotations.NullMarked;
