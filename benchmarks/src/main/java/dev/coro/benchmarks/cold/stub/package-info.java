/** Stands in for coro's API in the baseline: waits that do nothing. */
@NullMarked
package dev.coro.benchmarks.cold.stub;

import org.jspecify.annotations.NullMarked;
