package dev.coro.internal.frame;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A call that would have made the thread's stack too deep. It suspends its callers and is then made
 * at once, from an empty stack. Linked calls take several times the stack of plain ones, so without
 * this a recursion that works outside a coroutine could overflow inside one.
 */
public final class DeferredCall extends BuiltInCall {
  /** Calls a twin. */
  public interface Target {
    /** Takes the operands, whose last is the carrier, and returns the result, boxed. */
    @Nullable Object call(Object[] operands) throws Throwable;
  }

  private @Nullable Target twin;
  private Object @Nullable [] operands;
  private char result;

  private DeferredCall() {}

  /**
   * Suspends, in order to call a twin.
   *
   * @param result the first letter of the descriptor of what the twin really returns
   */
  public static void push(Target twin, char result, Object[] operands) {
    Carrier carrier = (Carrier) operands[operands.length - 1];
    DeferredCall frame =
        carrier.reuse(DeferredCall.class) instanceof DeferredCall spare
            ? spare
            : new DeferredCall();
    frame.twin = twin;
    frame.operands = operands;
    frame.result = result;
    frame.pushOn(carrier);
    carrier.request = Carrier.DEFERRED;
  }

  /** If the call suspends, this is resumed again when it ends, and lets its result pass. */
  @Override
  protected void resume(Carrier carrier) throws Throwable {
    Target call = twin;
    Object[] arguments = operands;
    clear();
    if (call != null) {
      ResultFrame.give(carrier, result, call.call(Objects.requireNonNull(arguments)));
    }
  }

  @Override
  protected void clear() {
    twin = null;
    operands = null;
  }
}
