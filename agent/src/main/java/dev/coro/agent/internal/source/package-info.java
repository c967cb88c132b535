/** The places that serve class files: folders, jars, loaders and the JDK. */
@NullMarked
package dev.coro.agent.internal.source;

import org.jspecify.annotations.NullMarked;
