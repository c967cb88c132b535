/** Turns a walk into a snapshot in memory, which is restored in place. */
package dev.coro.internal.save.rewind;
