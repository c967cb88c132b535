/** Turns a probe's data into what the page shows, away from the scheduler's thread. */
@NullMarked
package dev.coro.inspector.internal.report;

import org.jspecify.annotations.NullMarked;
