/** What the tasks do, in a JVM of the project's toolchain that has coro-agent.jar. */
@NullMarked
package dev.coro.gradle.internal.work;

import org.jspecify.annotations.NullMarked;
