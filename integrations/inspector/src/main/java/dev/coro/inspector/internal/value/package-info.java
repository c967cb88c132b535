/** Reads the program's objects, without running its code. */
@NullMarked
package dev.coro.inspector.internal.value;

import org.jspecify.annotations.NullMarked;
