/** What every stage of the agent uses to tell the user of a fault. */
@NullMarked
package dev.coro.agent.internal;

import org.jspecify.annotations.NullMarked;
