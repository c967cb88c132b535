/**
 * Saves and rewinds the place of a loop in its collection. Start at {@link
 * dev.coro.internal.save.place.LoopKinds}.
 */
@NullMarked
package dev.coro.internal.save.place;

import org.jspecify.annotations.NullMarked;
