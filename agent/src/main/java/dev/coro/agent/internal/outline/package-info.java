/** Works out, from a class as it was compiled, what a saved game compares its code by. */
@NullMarked
package dev.coro.agent.internal.outline;

import org.jspecify.annotations.NullMarked;
