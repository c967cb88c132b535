/** Saved games and rewind. Start at {@link dev.coro.save.Saves}. */
@NullMarked
package dev.coro.save;

import org.jspecify.annotations.NullMarked;
