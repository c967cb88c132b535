/** Finds the waits that are certain to fail. */
@NullMarked
package dev.coro.agent.internal.check;

import org.jspecify.annotations.NullMarked;
