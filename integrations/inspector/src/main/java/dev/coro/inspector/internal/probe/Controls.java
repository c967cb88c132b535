package dev.coro.inspector.internal.probe;

import dev.coro.inspector.internal.value.Member;
import dev.coro.internal.inspect.Values;
import dev.coro.internal.schedule.Runner;
import dev.coro.internal.schedule.Task;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** What the page can do to a game. For the scheduler's thread only, between frames. */
public final class Controls {
  /** How a command went, with a text for the user. */
  public record Outcome(Status status, String text) {
    private static final Outcome DONE = new Outcome(Status.DONE, "Done.");
  }

  public enum Status {
    DONE,
    NOT_FOUND,
    IMPOSSIBLE
  }

  final Pace pace;
  final Frames frames = new Frames();
  final CensusTaker censusTaker;
  volatile @Nullable History history;
  private final Runner runner;

  Controls(Runner runner) {
    this.runner = runner;
    pace = new Pace(runner);
    censusTaker = new CensusTaker(runner);
  }

  public Outcome setPaused(boolean paused) {
    pace.setHeld(paused);
    censusTaker.abandon();
    return Outcome.DONE;
  }

  public Outcome setScale(double factor) {
    pace.setFactor(factor);
    return Outcome.DONE;
  }

  public Outcome setProfiling(boolean on) {
    frames.setProfiling(on);
    return Outcome.DONE;
  }

  /** Goes to the next snapshot, or else runs a frame. */
  public Outcome step() {
    censusTaker.abandon();
    History kept = history;
    if (kept != null && kept.goForward()) {
      return Outcome.DONE;
    }
    pace.step();
    return runner.root.isPaused()
        ? new Outcome(
            Status.DONE,
            "The game has paused its scheduler, so no coroutine runs in a step. Only the game can"
                + " end that pause.")
        : Outcome.DONE;
  }

  public Outcome stepBack() {
    return travel(History::goBack);
  }

  public Outcome goTo(long frame) {
    return travel(kept -> kept.goTo(frame));
  }

  private Outcome travel(Predicate<History> move) {
    History kept = history;
    if (kept == null) {
      return new Outcome(
          Status.IMPOSSIBLE, "The program keeps no history. Have it call keepHistory.");
    }
    setPaused(true);
    return move.test(kept)
        ? Outcome.DONE
        : new Outcome(Status.IMPOSSIBLE, "There is no earlier snapshot.");
  }

  public Outcome stop(long id) {
    Task task = runner.queues.find(id);
    if (task == null) {
      return notLive(id);
    }
    branch();
    runner.termination.stopFromOutside(task);
    censusTaker.abandon();
    return Outcome.DONE;
  }

  /** Calls the {@code toString} of the value at a path in a coroutine's {@link Details}. */
  public Outcome describe(long id, String path) {
    Task task = runner.queues.find(id);
    if (task == null) {
      return notLive(id);
    }
    Member member = Details.find(task, path);
    if (member == null) {
      return new Outcome(Status.NOT_FOUND, "That value is gone.");
    }
    AtomicReference<String> text = new AtomicReference<>("");
    runner.callbacks.run(runner.root, () -> text.set(Values.ownText(member.value())));
    return new Outcome(Status.DONE, String.valueOf(text.get()));
  }

  void branch() {
    History kept = history;
    if (kept != null) {
      kept.branch();
    }
  }

  private static Outcome notLive(long id) {
    return new Outcome(Status.NOT_FOUND, "Coroutine #" + id + " is not live.");
  }
}
