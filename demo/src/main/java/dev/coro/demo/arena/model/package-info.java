/** What is on the screen and what the player presses, as plain data. */
@NullMarked
package dev.coro.demo.arena.model;

import org.jspecify.annotations.NullMarked;
