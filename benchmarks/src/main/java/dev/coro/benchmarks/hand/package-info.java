/** State machines written by hand: the floor. */
@NullMarked
package dev.coro.benchmarks.hand;

import org.jspecify.annotations.NullMarked;
