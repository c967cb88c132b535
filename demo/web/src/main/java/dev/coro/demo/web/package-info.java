/** The arena in a page: its drawing and input, and what TeaVM needs to play the same game. */
@NullMarked
package dev.coro.demo.web;

import org.jspecify.annotations.NullMarked;
