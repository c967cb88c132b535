/** The command line of the benchmarks. */
@NullMarked
package dev.coro.benchmarks;

import org.jspecify.annotations.NullMarked;
