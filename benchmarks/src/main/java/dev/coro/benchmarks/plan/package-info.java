/** What is measured: the rows, their contenders, and the figures that they yield. */
@NullMarked
package dev.coro.benchmarks.plan;

import org.jspecify.annotations.NullMarked;
