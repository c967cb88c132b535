/** The work as Tascalate Javaflow continuations, enhanced during the build. */
@NullMarked
package dev.coro.benchmarks.javaflow;

import org.jspecify.annotations.NullMarked;
