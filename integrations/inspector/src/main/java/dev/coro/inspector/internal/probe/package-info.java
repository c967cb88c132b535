/** What runs on the scheduler's thread, and the plain data that it hands to other threads. */
@NullMarked
package dev.coro.inspector.internal.probe;

import org.jspecify.annotations.NullMarked;
