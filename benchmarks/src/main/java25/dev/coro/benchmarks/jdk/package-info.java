/** The work on the continuations that carry virtual threads. Built on JDK 25 and later. */
@NullMarked
package dev.coro.benchmarks.jdk;

import org.jspecify.annotations.NullMarked;
