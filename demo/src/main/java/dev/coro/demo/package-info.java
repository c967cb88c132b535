/** The demo's entry point and its table of scenes. */
@NullMarked
package dev.coro.demo;

import org.jspecify.annotations.NullMarked;
