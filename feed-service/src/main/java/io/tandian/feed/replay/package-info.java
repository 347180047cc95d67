/** The command that judges ranking on a history in CSV files. It runs without Spring or any server. */
@NullMarked
package io.tandian.feed.replay;

import org.jspecify.annotations.NullMarked;
