package dev.coro;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Twinned;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The children of one call of {@code all}, {@code race} or {@code timeout}. */
final class Group implements Parcel {
  static final int NO_WINNER = -1;

  private final Runner runner;
  private final Coroutine<?> parent;
  private final String description;
  private final boolean firstWins;
  private final List<Coroutine<?>> children = new ArrayList<>();
  private int live;
  private int winner = NO_WINNER;
  private @Nullable Failure failure;
  private boolean abandoned;

  private Group(Runner runner, String description, boolean firstWins) {
    this.runner = runner;
    this.parent = runner.running();
    this.description = description;
    this.firstWins = firstWins;
  }

  /**
   * Forks routines, and waits until all have ended, one has failed or won, or time is up.
   *
   * @param seconds infinite for no time-out
   * @return the index of the winner, or {@link #NO_WINNER}
   */
  @Twinned
  static int run(
      List<? extends Routine> routines, String description, boolean firstWins, double seconds) {
    Runner runner = Runner.of(Carrier.here());
    Group group = new Group(runner, description, firstWins);
    group.fork(routines);
    if (!group.isDecided() || runner.isStopping()) {
      runner.suspend(group.listen(seconds));
    }
    return group.conclude();
  }

  private void fork(List<? extends Routine> routines) {
    for (Routine routine : routines) {
      if (parent.stopping || winner != NO_WINNER || failure != null) {
        return;
      }
      Coroutine<?> child = runner.create(parent.home(), Bodies.name(routine, "run"));
      parent.ties().adopt(parent, child);
      child.ties().group = this;
      children.add(child);
      live++;
      runner.launch(child, Bodies.of(routine));
    }
  }

  private boolean isDecided() {
    return live == 0 || winner != NO_WINNER || failure != null;
  }

  private int listen(double seconds) {
    parent.ties().awaited = this;
    parent.ties().delivery = this;
    if (seconds < Double.POSITIVE_INFINITY) {
      runner.queues.limit(parent, seconds);
    }
    return Queues.REGISTERED;
  }

  void childEnded(Coroutine<?> child, @Nullable Failure childFailure) {
    live--;
    if (abandoned) {
      return;
    }
    if (firstWins && winner == NO_WINNER) {
      winner = children.indexOf(child);
    }
    if (childFailure != null && failure == null) {
      childFailure.claim();
      failure = childFailure;
    }
    if (isDecided() && parent.ties().awaited == this) {
      runner.queues.wake(parent);
    }
  }

  private int conclude() {
    parent.ties().delivery = null;
    int decided = winner;
    runner.stopper.stopAll(children);
    if (failure != null) {
      throw failure.observe();
    }
    return decided;
  }

  /** The parent's wait is going to throw something else, so failures go to the error handler. */
  @Override
  public void returnToSender(Runner unused) {
    abandoned = true;
    if (failure != null) {
      failure.returnToSender(runner);
    }
    if (!parent.stopping) {
      runner.stopper.stopAll(children);
    }
  }

  @Override
  public String toString() {
    return description + " (" + live + " of " + children.size() + " live)";
  }
}
