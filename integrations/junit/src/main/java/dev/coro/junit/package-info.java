/** Tests that wait: see {@link dev.coro.junit.VirtualTime}. */
@NullMarked
package dev.coro.junit;

import org.jspecify.annotations.NullMarked;
