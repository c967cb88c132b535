/** Saves, loads and rewinds the scheduler's own state, as named records. */
@NullMarked
package dev.coro.internal.save.stage;

import org.jspecify.annotations.NullMarked;
