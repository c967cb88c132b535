/** The scheduler's data structures. They know nothing of coroutines. */
@NullMarked
package dev.coro.internal.queue;

import org.jspecify.annotations.NullMarked;
