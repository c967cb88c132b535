/** The programs of the rows on first use. Each prints its figures. */
@NullMarked
package dev.coro.benchmarks.cold;

import org.jspecify.annotations.NullMarked;
