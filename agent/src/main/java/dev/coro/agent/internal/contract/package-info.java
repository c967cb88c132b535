/** All that the weaver knows of the runtime. A test checks it against the runtime itself. */
@NullMarked
package dev.coro.agent.internal.contract;

import org.jspecify.annotations.NullMarked;
