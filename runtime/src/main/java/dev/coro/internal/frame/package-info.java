/** Heap frames, the loop that resumes them, and all else that woven code calls directly. */
@NullMarked
package dev.coro.internal.frame;

import org.jspecify.annotations.NullMarked;
