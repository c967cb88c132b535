/** Times frames, and the runs of the program's code within them. */
@NullMarked
package dev.coro.inspector.internal.measure;

import org.jspecify.annotations.NullMarked;
