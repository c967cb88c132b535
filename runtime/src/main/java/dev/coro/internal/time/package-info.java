/** Clocks, and those who sleep on them, known only by number. */
@NullMarked
package dev.coro.internal.time;

import org.jspecify.annotations.NullMarked;
