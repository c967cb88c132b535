package dev.coro.internal.link;

import dev.coro.internal.frame.Twinned;
import dev.coro.internal.loop.Cursor;
import dev.coro.internal.loop.EntryCursor;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Does what some methods of the JDK do, with a callback that may wait. The JDK's own cannot have
 * twins. {@link StandInTable} sends calls here.
 */
public final class StandIns {
  private StandIns() {}

  @Twinned("for each")
  static void each(Cursor cursor, Consumer<@Nullable Object> action) {
    while (cursor.advance()) {
      action.accept(cursor.current());
    }
  }

  @Twinned("for each entry")
  static void eachEntry(EntryCursor cursor, BiConsumer<@Nullable Object, @Nullable Object> action) {
    while (cursor.advance()) {
      action.accept(cursor.key(), cursor.value());
    }
  }

  @Twinned
  static <T> void ifPresent(Optional<T> optional, Consumer<T> action) {
    if (optional.isPresent()) {
      action.accept(optional.get());
    }
  }

  @Twinned
  static <T> void ifPresentOrElse(Optional<T> optional, Consumer<T> action, Runnable otherwise) {
    if (optional.isPresent()) {
      action.accept(optional.get());
    } else {
      otherwise.run();
    }
  }
}
