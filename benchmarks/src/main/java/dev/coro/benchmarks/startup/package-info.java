/** Times whole launches with no agent, with coro's and with JaCoCo's. */
@NullMarked
package dev.coro.benchmarks.startup;

import org.jspecify.annotations.NullMarked;
