/**
 * Links a whole program and the runtime ahead of time, into classes with no bootstrap of coro's.
 */
@NullMarked
package dev.coro.agent.internal.linker;

import org.jspecify.annotations.NullMarked;
