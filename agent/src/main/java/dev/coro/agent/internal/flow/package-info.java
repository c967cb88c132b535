/** Control flow, monitors, liveness and verifier types within one method. */
@NullMarked
package dev.coro.agent.internal.flow;

import org.jspecify.annotations.NullMarked;
