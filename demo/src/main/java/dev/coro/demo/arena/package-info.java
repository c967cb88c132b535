/**
 * The arena game's window, loops and saves. The scripts in {@code script} move what {@code model}
 * holds, and {@code view} draws it.
 */
@NullMarked
package dev.coro.demo.arena;

import org.jspecify.annotations.NullMarked;
