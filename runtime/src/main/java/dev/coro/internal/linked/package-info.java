/** What the code that the linker writes calls, in place of the bootstrap methods. */
@NullMarked
package dev.coro.internal.linked;

import org.jspecify.annotations.NullMarked;
