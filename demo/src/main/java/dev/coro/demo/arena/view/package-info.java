/** Draws a stage into an image. It needs no display and no fonts, and knows of no coroutine. */
@NullMarked
package dev.coro.demo.arena.view;

import org.jspecify.annotations.NullMarked;
