/**
 * Links woven code: finds twins, selects them as the JVM selects methods, and holds the bootstrap
 * methods. It uses no agent and no index.
 */
@NullMarked
package dev.coro.internal.link;

import org.jspecify.annotations.NullMarked;
