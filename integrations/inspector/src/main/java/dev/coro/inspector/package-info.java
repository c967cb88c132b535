/** A web page that shows a scheduler's coroutines, live. */
@NullMarked
package dev.coro.inspector;

import org.jspecify.annotations.NullMarked;
