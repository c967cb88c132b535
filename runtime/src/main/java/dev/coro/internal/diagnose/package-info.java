/** Finds out, from the stack, why a wait is not possible, and words the answer. */
@NullMarked
package dev.coro.internal.diagnose;

import org.jspecify.annotations.NullMarked;
