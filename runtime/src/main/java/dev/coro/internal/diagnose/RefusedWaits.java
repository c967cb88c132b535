package dev.coro.internal.diagnose;

import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Lets a test runner hear of each wait that is refused on its thread, even one that is caught. */
public final class RefusedWaits {
  private static final ThreadLocal<@Nullable Consumer<RuntimeException>> LISTENER =
      new ThreadLocal<>();

  private RefusedWaits() {}

  /** Sets this thread's listener, or removes it, and returns the one to put back afterwards. */
  public static @Nullable Consumer<RuntimeException> listen(
      @Nullable Consumer<RuntimeException> listener) {
    Consumer<RuntimeException> earlier = LISTENER.get();
    LISTENER.set(listener);
    return earlier;
  }

  /** Tells the listener of an exception that a wait is about to throw. */
  public static void announce(RuntimeException refusal) {
    Consumer<RuntimeException> listener = LISTENER.get();
    if (listener != null) {
      listener.accept(refusal);
    }
  }
}
