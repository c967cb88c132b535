/** Judges the figures against the targets, and writes the tables and the chart. */
@NullMarked
package dev.coro.benchmarks.report;

import org.jspecify.annotations.NullMarked;
