/** Keeps the state of behaviours, and calls them in the order of a frame. */
@NullMarked
package dev.coro.internal.behaviour;

import org.jspecify.annotations.NullMarked;
