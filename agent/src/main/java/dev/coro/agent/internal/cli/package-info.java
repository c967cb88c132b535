/** Weaves and checks classes ahead of time. */
@NullMarked
package dev.coro.agent.internal.cli;

import org.jspecify.annotations.NullMarked;
