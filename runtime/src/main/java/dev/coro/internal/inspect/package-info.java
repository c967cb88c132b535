/** A read-only picture of a scheduler, for its dump and for the inspector. */
@NullMarked
package dev.coro.internal.inspect;

import org.jspecify.annotations.NullMarked;
