/** The tween libraries that a libGDX user would pick. */
@NullMarked
package dev.coro.benchmarks.tweens;

import org.jspecify.annotations.NullMarked;
