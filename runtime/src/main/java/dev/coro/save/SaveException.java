package dev.coro.save;

import org.jspecify.annotations.Nullable;

/**
 * Says why a save, a load or a snapshot cannot be done. Nothing has changed. The message has the
 * path to what is in the way, and the fix.
 */
public final class SaveException extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The kind of fault. */
  public enum Reason {
    /** The game reaches something that cannot be saved. */
    UNSAVABLE,
    /** It waits for a future or a callback. Try again in a later frame. */
    BUSY,
    /** The bytes are not a whole save. */
    CORRUPT,
    /** The save names a class that is not allowed. */
    FORBIDDEN,
    /** Loading it would take more than {@code maxHeap}, or far too long. */
    TOO_LARGE,
    /** The save does not fit this version of the game, or the place that it is loaded into. */
    INCOMPATIBLE
  }

  private final Reason reason;

  SaveException(Reason reason, @Nullable String message, @Nullable Throwable cause) {
    super(message, cause);
    this.reason = reason;
  }

  /** Returns the kind of fault. */
  public Reason reason() {
    return reason;
  }
}
