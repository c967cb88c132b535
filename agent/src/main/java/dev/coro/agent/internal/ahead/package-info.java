/** Weaves and checks classes ahead of time. */
@NullMarked
package dev.coro.agent.internal.ahead;

import org.jspecify.annotations.NullMarked;
