/** Takes figures, each in a JVM of its own. */
@NullMarked
package dev.coro.benchmarks.measure;

import org.jspecify.annotations.NullMarked;
