/** {@code ./tandian bench}: one made-up data set, and the same load on Tandian and on the course app. */
@NullMarked
package io.tandian.e2e.bench;

import org.jspecify.annotations.NullMarked;
