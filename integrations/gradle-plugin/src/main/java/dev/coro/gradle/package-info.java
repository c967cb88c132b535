/** What a build script sees of the Gradle plugin {@code dev.coro}. */
@NullMarked
package dev.coro.gradle;

import org.jspecify.annotations.NullMarked;
