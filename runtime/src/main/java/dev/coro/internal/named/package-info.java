/** Chooses a method by its name and arguments, with no reflection. */
@NullMarked
package dev.coro.internal.named;

import org.jspecify.annotations.NullMarked;
