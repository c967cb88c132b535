/**
 * Reads the classes of a class loader, as bytes: constant pools first, and method bodies on demand.
 */
@NullMarked
package dev.coro.agent.internal.index;

import org.jspecify.annotations.NullMarked;
