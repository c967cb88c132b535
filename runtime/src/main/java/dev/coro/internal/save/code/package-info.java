/**
 * Saves waiting calls and lambdas, and finds their code again after a patch or a hot swap. Start at
 * {@link dev.coro.internal.save.code.Scripts}.
 */
@NullMarked
package dev.coro.internal.save.code;

import org.jspecify.annotations.NullMarked;
