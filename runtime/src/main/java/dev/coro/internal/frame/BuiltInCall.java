package dev.coro.internal.frame;

import java.util.List;

/**
 * A saved call that is written by hand, and has no twin. It has no handlers, so an exception passes
 * it by, and traces leave it out.
 */
public abstract class BuiltInCall extends Frame {
  private static final FrameLayout LAYOUT =
      new FrameLayout(BuiltInCall.class, true, "resume", "", "\0", "0", List.of());

  protected BuiltInCall() {
    pc = FREE;
  }

  /**
   * Has one that a load or a migration has made count as waiting. Returns false if it does already.
   */
  public final boolean takeUp() {
    boolean free = pc == FREE;
    pc = 0;
    return free;
  }

  /** Becomes the outermost call, so far, of the suspension that is under way. */
  protected final void pushOn(Carrier carrier) {
    pc = 0;
    carrier.push(this);
  }

  @Override
  public final FrameLayout layout() {
    return LAYOUT;
  }
}
