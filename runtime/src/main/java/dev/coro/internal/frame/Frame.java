package dev.coro.internal.frame;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The saved state of one call that waits. Each twin has a generated subclass, with typed fields.
 */
public abstract class Frame {
  /** The {@link #pc} of a frame whose call has ended. */
  static final int FREE = -1;

  /** The wait that the call is at, as an index into its {@link FrameLayout}. */
  public int pc;

  @Nullable Frame caller;

  /**
   * The next of the strand's spare frames, or this frame if it is the last; null if not a spare.
   */
  @Nullable Frame nextSpare;

  protected Frame() {}

  /**
   * Calls the twin, leaves what it returns with the carrier, and clears itself if the call has
   * ended.
   */
  protected abstract void resume(Carrier carrier) throws Throwable;

  /** Sets all reference fields to null. */
  protected abstract void clear();

  /** Copies the fields, boxed, into the array. */
  protected void read(@Nullable Object[] values) {}

  /**
   * Sets the fields from an array such as {@link #read} fills.
   *
   * @throws ClassCastException if a value is not of its field's type; earlier fields are then set
   * @throws NullPointerException if the value of a primitive field is null
   */
  protected void write(@Nullable Object[] values) {}

  /** Returns the hash of the code that made this frame. */
  protected long hash() {
    return 0;
  }

  public abstract FrameLayout layout();

  /** Throws unless this frame was made by the code with this hash, which a hot swap changes. */
  public final void verify(long hash) {
    if (hash() != hash) {
      throw new IllegalStateException(
          layout().place(pc)
              + ": method changed while waiting, so this call cannot go on. Start the coroutine again.");
    }
  }

  /** Returns the live locals, in the order of their slots, and last those with no field. */
  public final Map<String, @Nullable Object> locals() {
    @Nullable Object[] values = new Object[layout().variables().size()];
    read(values);
    Map<String, @Nullable Object> locals = new LinkedHashMap<>();
    for (int i = 0; i < values.length; i++) {
      layout().variables().get(i).describe(pc, values[i], locals);
    }
    layout().describeNulls(pc, locals);
    return locals;
  }
}
