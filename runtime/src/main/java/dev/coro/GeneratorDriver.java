package dev.coro;

import dev.coro.internal.diagnose.Diagnosis;
import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Strand;
import dev.coro.internal.frame.Twinned;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the body of one generator. As each has its own carrier, an emitter can tell its own. */
final class GeneratorDriver<T extends @Nullable Object> extends Carrier
    implements Generator.Emitter<T> {
  private static final int EMITTED = 1;

  private static final int NEW = 0;
  private static final int RUNNING = 1;
  private static final int SUSPENDED = 2;
  private static final int ENDED = 3;

  private final Strand strand = new Strand() {};
  private Generator.@Nullable Body<T> body;
  private @Nullable Object element;
  private int state = NEW;
  private boolean closing;

  GeneratorDriver(Generator.Body<T> body) {
    this.body = body;
  }

  @Override
  protected Strand running() {
    return strand;
  }

  @Override
  protected @Nullable Object enter(Object routine) throws Throwable {
    return Bodies.enter(routine, this);
  }

  @Twinned
  private void runBody() throws Exception {
    Generator.Body<T> once = Objects.requireNonNull(body);
    body = null;
    once.run(this);
  }

  @Override
  @Twinned
  public void emit(T value) {
    if (Carrier.here() != this) {
      throw CannotYieldException.diagnose(Diagnosis.Needs.OWN_GENERATOR);
    }
    element = value;
    suspend(EMITTED);
  }

  boolean moveNext() {
    if (state == SUSPENDED) {
      state = RUNNING;
      resume(strand);
    } else if (state == NEW) {
      state = RUNNING;
      begin(strand, (Routine) this::runBody);
    } else if (state == RUNNING) {
      throw new IllegalStateException("moveNext was called from inside the generator's own body");
    } else {
      return false;
    }
    if (request == EMITTED && !closing) {
      request = 0;
      state = SUSPENDED;
      return true;
    }
    return settle();
  }

  @SuppressWarnings({"unchecked", "NullAway"})
  T current() {
    if (state != SUSPENDED) {
      throw new IllegalStateException(
          "the generator has no current element. Call current() only after moveNext() has returned true.");
    }
    return (T) element;
  }

  void close() {
    closing = true;
    if (state == NEW) {
      state = ENDED;
      body = null;
    } else if (state == SUSPENDED) {
      state = RUNNING;
      request = EMITTED;
      settle();
    }
  }

  /** Has the emit throw if it must, and returns whether the body is left with an element. */
  private boolean settle() {
    int stops = 0;
    Throwable failure = null;
    for (int wanted = takeRequest(); wanted != 0; wanted = takeRequest()) {
      if (!closing && wanted == EMITTED) {
        state = SUSPENDED;
        return true;
      } else if (!closing) {
        resumeOverflowing(strand);
      } else if (stops++ < MAX_SWALLOWED) {
        resumeThrowing(strand, new CoroutineStopped());
      } else {
        abandon(strand);
        failure =
            new IllegalStateException(
                "the generator swallowed CoroutineStopped "
                    + MAX_SWALLOWED
                    + " times and was dropped. Throw it again where you catch it.");
      }
    }
    state = ENDED;
    element = null;
    if (failure == null) {
      failure = closing ? CoroutineStopped.failureIn(takeFailure()) : takeFailure();
    }
    if (failure != null) {
      throw Failure.unchecked(failure);
    }
    return false;
  }
}
