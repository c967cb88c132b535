/** Reads and writes folders and jars alike. */
@NullMarked
package dev.coro.agent.internal.archive;

import org.jspecify.annotations.NullMarked;
