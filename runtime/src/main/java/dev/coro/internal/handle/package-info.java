/** What a save sees of the public objects, whose classes it cannot name. */
@NullMarked
package dev.coro.internal.handle;

import org.jspecify.annotations.NullMarked;
