/** Writes twins, and points lambda sites at the runtime. */
@NullMarked
package dev.coro.agent.internal.rewrite;

import org.jspecify.annotations.NullMarked;
