/** The program whose launch is timed with large libraries in use. */
@NullMarked
package dev.coro.benchmarks.game;

import org.jspecify.annotations.NullMarked;
