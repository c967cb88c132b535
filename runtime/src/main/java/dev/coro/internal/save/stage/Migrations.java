package dev.coro.internal.save.stage;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.Stored;
import dev.coro.internal.frame.Strands;
import dev.coro.internal.save.code.CallChanges;
import dev.coro.internal.save.code.LoadedCall;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Loading;
import dev.coro.internal.schedule.Migration;
import dev.coro.internal.schedule.Task;
import dev.coro.internal.schedule.TaskImage;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Gives each loaded coroutine and generator its frames, and asks the game about stranded calls. */
final class Migrations {
  /** The tasks that the game has stopped. They end as soon as they have been installed. */
  final List<Task> stopped = new ArrayList<>();

  private final Transfer transfer;
  private final @Nullable Consumer<Decision> onStranded;
  private final Set<Task> isStopped = Collections.newSetFromMap(new IdentityHashMap<>());
  private final List<String> stranded = new ArrayList<>();
  private final CallChanges carried = new CallChanges();

  Migrations(Transfer transfer, @Nullable Consumer<Decision> onStranded) {
    this.transfer = transfer;
    this.onStranded = onStranded;
  }

  void run(Loading loading) {
    transfer.chains.sort(
        Comparator.comparingLong(
            chain -> chain.owner instanceof TaskImage task ? task.id : Long.MAX_VALUE));
    Consumer<String> changes = loading::changed;
    for (CallChain chain : transfer.chains) {
      Decision decision = decide(chain);
      if (!stranded.isEmpty()) {
        continue; // the load will fail, but is to name them all
      }
      if (chain.owner instanceof TaskImage task) {
        apply(task, chain, decision, changes);
      } else {
        apply((Stored.WithCalls) chain.owner, chain, decision, changes);
      }
    }
    if (!stranded.isEmpty()) {
      throw Refusal.incompatible(
          "the code has changed under "
              + (stranded.size() == 1 ? "a waiting call" : stranded.size() + " waiting calls")
              + ". Decide in onStranded(...) how each goes on:\n  "
              + String.join("\n  ", stranded));
    }
    carried.lines().forEach(changes);
  }

  /** Returns the decision that takes the chain out of its wait, or null if there is none. */
  private @Nullable Decision decide(CallChain chain) {
    while (true) {
      String unheld = chain.checkLinks(transfer.lost);
      LoadedCall call = chain.stranded();
      if (call == null) {
        if (unheld != null) {
          stranded.add(subjectOf(chain) + ": " + unheld);
        }
        return null;
      }
      Decision decision = new Decision(nameOf(chain), call, !(chain.owner instanceof TaskImage));
      ask(decision);
      boolean dropped = decision.way == Decision.Way.REPLACE || decision.way == Decision.Way.STOP;
      String problem = dropped ? null : call.problem();
      if (problem != null) {
        stranded.add(subjectOf(chain) + " in " + call.method() + ": " + problem);
        return null;
      } else if (decision.way != Decision.Way.AS_SAVED) {
        return decision;
      }
    }
  }

  private void ask(Decision decision) {
    try {
      if (onStranded != null) {
        onStranded.accept(decision);
      }
    } catch (RuntimeException | AssertionError e) {
      throw new Refusal(
          Refusal.Reason.INCOMPATIBLE,
          "onStranded threw "
              + e
              + " for \""
              + decision.coroutine
              + "\" in "
              + decision.call.method(),
          e);
    }
  }

  private void apply(
      TaskImage task, CallChain chain, @Nullable Decision decision, Consumer<String> changes) {
    Migration top = null;
    if (decision != null) {
      boolean atLabel = decision.way == Decision.Way.LABEL;
      task.withoutDrift &= !chain.dropInside(atLabel ? decision.call : null);
      top = migrationFor(task, decision);
      requireSound(chain);
      changes.accept(
          subjectOf(chain)
              + " was stranded in "
              + decision.call.method()
              + ", and has been migrated");
    }
    if (task.parent != null && isStopped.contains(task.parent) && !isStopped.contains(task.task)) {
      top = new Migration(Migration.Action.STOP, null);
    }
    List<Frame> frames = chain.frames(top, carried);
    if (top == null) {
      task.calls = frames;
    } else {
      task.divert(frames);
    }
  }

  private Migration migrationFor(TaskImage task, Decision decision) {
    if (decision.way == Decision.Way.LABEL) {
      return new Migration(Migration.Action.GO_ON, null);
    } else if (decision.way == Decision.Way.REPLACE) {
      task.hasResult = false;
      return new Migration(
          Migration.Action.REPLACE,
          transfer.handles.bodyOf(Objects.requireNonNull(decision.routine)));
    }
    stopped.add(task.task);
    isStopped.add(task.task);
    return new Migration(Migration.Action.STOP, null);
  }

  /** A call that goes on from a label may no longer return what its caller waits for. */
  private void requireSound(CallChain chain) {
    String unheld = chain.checkLinks(transfer.lost);
    LoadedCall call = chain.stranded();
    if (call != null || unheld != null) {
      throw Refusal.incompatible(
          subjectOf(chain)
              + ": "
              + (call == null ? unheld : call.problem())
              + ". Use replace(...) or stop()");
    }
  }

  private void apply(
      Stored.WithCalls generator,
      CallChain chain,
      @Nullable Decision decision,
      Consumer<String> changes) {
    if (decision != null) {
      chain.dropInside(null);
      generator.abandon();
      changes.accept(
          subjectOf(chain) + " was stranded in " + decision.call.method() + ", and has been ended");
    }
    List<Frame> frames = chain.frames(null, carried);
    if (frames.isEmpty() == generator.isSuspended()) {
      throw Refusal.corrupt("a generator does not fit its calls");
    }
    Strands.setCalls(generator.strand(), frames);
  }

  private static String nameOf(CallChain chain) {
    return chain.owner instanceof TaskImage task
        ? task.name
        : ((Stored.WithCalls) chain.owner).name();
  }

  private static String subjectOf(CallChain chain) {
    return (chain.owner instanceof TaskImage ? "coroutine \"" : "generator \"")
        + nameOf(chain)
        + "\"";
  }
}
