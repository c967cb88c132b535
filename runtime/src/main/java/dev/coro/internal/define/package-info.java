/**
 * Generates frame classes and function objects at run time. The runtime has no dependencies, so it
 * writes these few, simple class files itself.
 */
@NullMarked
package dev.coro.internal.define;

import org.jspecify.annotations.NullMarked;
