/** Decides which calls may wait. */
@NullMarked
package dev.coro.agent.internal.analysis;

import org.jspecify.annotations.NullMarked;
