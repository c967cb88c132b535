/**
 * Saves, loads and rewinds graphs of objects. {@link dev.coro.internal.save.Graphs} is the way in,
 * and the package {@code kind} is the seam for further kinds of object.
 */
package dev.coro.internal.save;
