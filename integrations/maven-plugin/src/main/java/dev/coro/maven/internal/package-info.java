/** The goals of the Maven plugin. Their names and parameters are the API, not these classes. */
@NullMarked
package dev.coro.maven.internal;

import org.jspecify.annotations.NullMarked;
