/**
 * The state of a loop that waits: iterators that no other code shares, iterators that know their
 * place for a save, and cursors that walk a collection as its {@code forEach} does. Only {@link
 * dev.coro.internal.loop.GdxPools} reflects.
 */
@NullMarked
package dev.coro.internal.loop;

import org.jspecify.annotations.NullMarked;
