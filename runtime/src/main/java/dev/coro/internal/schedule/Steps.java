package dev.coro.internal.schedule;

/** The passes of a frame that a task can be queued for. */
public final class Steps {
  static final byte NONE = -1;

  public static final byte UPDATE = 0;
  public static final byte FIXED = 1;
  public static final byte END = 2;

  /** First steps of {@code startLater}. */
  public static final byte LATER = 3;

  /** Those whose {@link Completion} has come from another thread, or from a stage. */
  public static final byte COMPLETED = 4;

  /** Those whose time-out has come. They are served after UPDATE, in which they may still win. */
  public static final byte EXPIRED = 5;

  /** Those whose time-out has come while a child waits for the end of the frame. */
  public static final byte EXPIRED_AT_END = 6;

  /** No pass of its own: those who go on as soon as no other task is running. */
  static final byte WOKEN = 7;

  static final int COUNT = 8;

  private Steps() {}
}
