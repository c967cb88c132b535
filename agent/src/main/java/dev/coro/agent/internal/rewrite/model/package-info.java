/** Describes what is to be woven. The writers read these descriptions, and change none. */
@NullMarked
package dev.coro.agent.internal.rewrite.model;

import org.jspecify.annotations.NullMarked;
