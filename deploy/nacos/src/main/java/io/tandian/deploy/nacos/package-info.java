/** The entry point that the Nacos server's jars lack. */
@NullMarked
package io.tandian.deploy.nacos;

import org.jspecify.annotations.NullMarked;
