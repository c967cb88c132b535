/** Short console programs, each of which shows one part of the API. */
@NullMarked
package dev.coro.demo.scenes;

import org.jspecify.annotations.NullMarked;
