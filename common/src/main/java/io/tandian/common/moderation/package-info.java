/** What blog-service and social-service tell each other about moderation. */
@NullMarked
package io.tandian.common.moderation;

import org.jspecify.annotations.NullMarked;
