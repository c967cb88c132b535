/** Everything that happens in the game, as coroutines. Start reading at {@link Director}. */
@NullMarked
package dev.coro.demo.arena.script;

import org.jspecify.annotations.NullMarked;
