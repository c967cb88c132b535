/** Knows the classes of a class loader, and which of them refer to a method. */
@NullMarked
package dev.coro.agent.internal.index;

import org.jspecify.annotations.NullMarked;
