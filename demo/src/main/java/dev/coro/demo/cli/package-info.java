/** What the scenes share of the command line. */
@NullMarked
package dev.coro.demo.cli;

import org.jspecify.annotations.NullMarked;
