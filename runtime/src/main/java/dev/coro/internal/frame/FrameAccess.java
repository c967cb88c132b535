package dev.coro.internal.frame;

import org.jspecify.annotations.Nullable;

/** Opens a generated frame to saves, snapshots and hot swaps. */
public final class FrameAccess {
  private FrameAccess() {}

  /** Returns the hash of the code that made a frame. */
  public static long hash(Frame frame) {
    return frame.hash();
  }

  /** Returns its fields, boxed. */
  public static @Nullable Object[] read(Frame frame) {
    @Nullable Object[] values = new Object[frame.layout().variables().size()];
    frame.read(values);
    return values;
  }

  /** Sets its fields, to values that must be of their types. */
  public static void write(Frame frame, @Nullable Object[] values) {
    frame.write(values);
  }
}
