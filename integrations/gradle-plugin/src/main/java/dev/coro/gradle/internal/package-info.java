/** Adds the plugin to a project. */
@NullMarked
package dev.coro.gradle.internal;

import org.jspecify.annotations.NullMarked;
