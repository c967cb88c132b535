/**
 * Reads code for what the user is to be told: waits that will fail, and missing or corrupt classes.
 */
@NullMarked
package dev.coro.agent.internal.check;

import org.jspecify.annotations.NullMarked;
