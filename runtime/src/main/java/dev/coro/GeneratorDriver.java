package dev.coro;

import dev.coro.internal.diagnose.Diagnosis;
import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.CodeChanges;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.frame.StackRoom;
import dev.coro.internal.frame.Stored;
import dev.coro.internal.frame.Strand;
import dev.coro.internal.frame.Twinned;
import dev.coro.internal.schedule.Failures;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Runs the body of one generator. As each has its own carrier, an emitter can tell its own. */
final class GeneratorDriver<T extends @Nullable Object> extends Carrier
    implements Generator.Emitter<T>, Stored.WithCalls {
  private static final int EMITTED = 1;

  private static final int NEW = 0;
  private static final int RUNNING = 1;
  private static final int SUSPENDED = 2;
  private static final int ENDED = 3;

  /** The default name of a coroutine that drives it. */
  String name = "";

  boolean iterated;

  private final Strand strand = new Strand() {};
  private Generator.@Nullable Body<T> body;
  private @Nullable Object element;
  private int state = NEW;
  private boolean closing;

  /** The {@link CodeChanges#count} that its saved calls are up to date with. */
  private int codeChanges;

  GeneratorDriver() {}

  GeneratorDriver(Generator.Body<T> body) {
    this.name = Routines.name(body, "run");
    this.body = body;
  }

  @Override
  protected Strand running() {
    return strand;
  }

  @Override
  protected String describe(Strand unused) {
    return "the generator";
  }

  @Override
  protected Error beforeStop(Strand unused) {
    return ApiTypes.INSTANCE.newStop();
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
    StackRoom.require();
    if (state == SUSPENDED) {
      followCodeChanges();
      state = RUNNING;
      resume(strand);
    } else if (state == NEW) {
      FunctionObject first = new FirstStep<>(Objects.requireNonNull(body), this);
      body = null;
      state = RUNNING;
      begin(strand, first);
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

  private void followCodeChanges() {
    int count = CodeChanges.count();
    if (count != codeChanges) {
      CodeChanges.carry(List.of(strand));
      codeChanges = count;
    }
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
    StackRoom.require();
    closing = true;
    if (state == NEW) {
      state = ENDED;
      body = null;
    } else if (state == SUSPENDED) {
      followCodeChanges();
      state = RUNNING;
      request = EMITTED;
      settle();
    }
  }

  /** Has the emit throw if it must, and returns whether the body is left with an element. */
  private boolean settle() {
    while (!closing && request == TOO_DEEP) {
      request = 0;
      resumeThrowing(strand, overflowOf(strand));
    }
    if (!closing && takeRequest() == EMITTED) {
      state = SUSPENDED;
      return true;
    }
    Throwable dropped = request == 0 ? null : unwindStrand(strand);
    state = ENDED;
    element = null;
    takeObject(); // what the body's last call returned
    Throwable failure = dropped == null ? takeFailure() : dropped;
    if (failure != null && closing) {
      failure = ApiTypes.INSTANCE.failureIn(failure);
    }
    if (failure != null) {
      throw Failures.unchecked(failure);
    }
    return false;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public void abandon() {
    state = ENDED;
    element = null;
  }

  @Override
  public Strand strand() {
    return strand;
  }

  @Override
  public boolean isSuspended() {
    return state == SUSPENDED;
  }

  @Override
  public boolean isRunning() {
    return state == RUNNING;
  }

  @Override
  public @Nullable Object[] values() {
    return new @Nullable Object[] {name, iterated, body, isSuspended(), element};
  }

  @Override
  @SuppressWarnings("unchecked")
  public void restore(@Nullable Object[] values) {
    name = (String) Objects.requireNonNull(values[0]);
    iterated = (Boolean) values[1];
    body = (Generator.Body<T>) values[2];
    state = body == null ? ENDED : NEW;
    if ((Boolean) values[3]) {
      state = SUSPENDED;
    }
    element = values[4];
    closing = false;
    codeChanges = 0;
  }

  private static final class FirstStep<T extends @Nullable Object> extends FunctionObject.OfRun {
    private final Generator.Body<T> body;
    private final Generator.Emitter<T> out;

    FirstStep(Generator.Body<T> body, Generator.Emitter<T> out) {
      super("");
      this.body = body;
      this.out = out;
    }

    @Override
    public void run(Carrier carrier, @Nullable Frame frame, int depth) throws Exception {
      enter(carrier, null, depth);
    }

    @Twinned
    private void enter() throws Exception {
      body.run(out);
    }

    @SuppressWarnings("UnusedVariable") // see Twinned
    private void enter(Carrier carrier, @Nullable Frame frame, int depth) throws Exception {
      enter();
    }
  }
}
