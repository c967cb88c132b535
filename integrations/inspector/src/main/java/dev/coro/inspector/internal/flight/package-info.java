/** The events for Flight Recorder. */
@NullMarked
package dev.coro.inspector.internal.flight;

import org.jspecify.annotations.NullMarked;
