/** Long computations, with a rare wait and without. */
@NullMarked
package dev.coro.benchmarks.compute;

import org.jspecify.annotations.NullMarked;
