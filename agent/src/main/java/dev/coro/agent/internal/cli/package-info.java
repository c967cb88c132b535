/** The commands of the agent's jar. */
@NullMarked
package dev.coro.agent.internal.cli;

import org.jspecify.annotations.NullMarked;
