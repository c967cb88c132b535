/** The entry points of {@code coro-agent.jar}: the agent, and the command line. */
@NullMarked
package dev.coro.agent;

import org.jspecify.annotations.NullMarked;
