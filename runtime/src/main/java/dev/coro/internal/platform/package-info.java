/** The seam between the runtime and the linker. It depends on no other package. */
@NullMarked
package dev.coro.internal.platform;

import org.jspecify.annotations.NullMarked;
