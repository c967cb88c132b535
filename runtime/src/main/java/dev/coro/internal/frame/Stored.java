package dev.coro.internal.frame;

import org.jspecify.annotations.Nullable;

/**
 * An object of the runtime's whose state is a list of values. Saves have that list, so its order
 * and types must stay as they are, whatever becomes of the fields.
 */
public interface Stored {
  @Nullable Object[] values();

  /** Takes what {@link #values} gave, or throws: a file may hold anything. */
  void restore(@Nullable Object[] values);

  /** One that also has saved calls. */
  interface WithCalls extends Stored {
    String name();

    Strand strand();

    /** Returns whether its state is one in which it has calls. */
    boolean isSuspended();

    boolean isRunning();

    /** Ends it, and runs none of its calls. */
    void abandon();
  }
}
