package dev.coro.internal.save.stage;

import dev.coro.internal.save.code.LoadedCall;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A stranded call, and what the game decides for it. Of the three ways on, the last one asked for
 * holds.
 */
public final class Decision {
  enum Way {
    AS_SAVED,
    LABEL,
    REPLACE,
    STOP
  }

  public final String coroutine;
  public final LoadedCall call;

  /** As it was before the game did anything. */
  public final String problem;

  Way way = Way.AS_SAVED;
  @Nullable Object routine;
  private final boolean inGenerator;

  Decision(String coroutine, LoadedCall call, boolean inGenerator) {
    this.coroutine = coroutine;
    this.call = call;
    this.problem = Objects.requireNonNull(call.problem());
    this.inGenerator = inGenerator;
  }

  public void resumeAt(String label) {
    choose(Way.LABEL);
    call.resumeAt(label);
  }

  public void replace(Object newRoutine) {
    choose(Way.REPLACE);
    routine = newRoutine;
  }

  public void stop() {
    way = Way.STOP;
  }

  private void choose(Way chosen) {
    if (inGenerator) {
      throw new IllegalStateException("a stranded generator takes only set(...) and stop()");
    }
    way = chosen;
  }
}
