/** Draws a stage. It needs no display and no fonts, and knows of no coroutine. */
@NullMarked
package dev.coro.demo.arena.view;

import org.jspecify.annotations.NullMarked;
