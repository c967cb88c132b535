/** The tasks. Their names are the API, not these classes. */
@NullMarked
package dev.coro.gradle.internal.tasks;

import org.jspecify.annotations.NullMarked;
