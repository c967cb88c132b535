/** The work that every contender does, and the model that checks it. */
@NullMarked
package dev.coro.benchmarks.work;

import org.jspecify.annotations.NullMarked;
