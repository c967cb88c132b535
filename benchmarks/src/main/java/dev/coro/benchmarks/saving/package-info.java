/** The games of the rows on saving: scripts that coro stores, and state machines that Kryo does. */
@NullMarked
package dev.coro.benchmarks.saving;

import org.jspecify.annotations.NullMarked;
