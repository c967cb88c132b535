/**
 * Unity-style coroutines for plain Java methods. Start a method with {@link dev.coro.Scheduler},
 * and call the waits of {@link dev.coro.Coroutines} in it, at any depth.
 */
@NullMarked
package dev.coro;

import org.jspecify.annotations.NullMarked;
