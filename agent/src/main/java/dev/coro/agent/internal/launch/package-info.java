/** Weaves classes as they load. */
@NullMarked
package dev.coro.agent.internal.launch;

import org.jspecify.annotations.NullMarked;
