/** The work as coro coroutines, through the public API alone. */
@NullMarked
package dev.coro.benchmarks.coro;

import org.jspecify.annotations.NullMarked;
