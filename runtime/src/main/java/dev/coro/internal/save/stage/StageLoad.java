package dev.coro.internal.save.stage;

import dev.coro.internal.behaviour.BehaviourState;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Loading;
import dev.coro.internal.schedule.ScopeImage;
import dev.coro.internal.schedule.ScopeNode;
import dev.coro.internal.schedule.StageChange;
import dev.coro.internal.schedule.Task;
import java.util.Comparator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The scheduler's side of one load: all checks first, and then a change that cannot fail. */
final class StageLoad {
  private final Transfer transfer;
  private final Migrations migrations;

  StageLoad(Transfer transfer, @Nullable Consumer<Decision> onStranded) {
    this.transfer = transfer;
    this.migrations = new Migrations(transfer, onStranded);
  }

  /** Runs once all objects are there. It changes nothing that existed before the load. */
  void prepare(Loading loading) {
    transfer.image.scopes.sort(Comparator.comparingLong(scope -> scope.id));
    transfer.image.tasks.sort(Comparator.comparingLong(task -> task.id));
    if (transfer.image.scopes.isEmpty() || transfer.image.top() != transfer.top) {
      throw Refusal.corrupt("it has no saved scope");
    }
    migrations.run(loading);
    String fault = transfer.image.fault();
    if (fault != null) {
      throw Refusal.corrupt(fault);
    }
    checkOwners(transfer.image.scopes);
    checkOwners(transfer.image.closedScopes);
  }

  /** Runs last, since a hook may have changed a key. */
  void checkKeys() {
    try {
      transfer.image.rehearseKeys();
    } catch (RuntimeException | StackOverflowError e) {
      throw new Refusal(Refusal.Reason.INCOMPATIBLE, "a key of restart threw " + e, e);
    }
  }

  /** A behaviour that is a constant or an external may be in use. */
  private void checkOwners(List<ScopeImage> scopes) {
    for (ScopeImage scope : scopes) {
      ScopeNode present = scope.owner instanceof BehaviourState state ? state.scope() : null;
      if (present != null && !present.isClosed() && !present.isWithin(transfer.top)) {
        throw Refusal.incompatible(
            scope.owner
                + " is a constant or an external, and is in use outside the scope that is loaded into. Destroy it first");
      }
    }
  }

  void commit() {
    StageChange change = new StageChange(transfer.image);
    change.clear();
    change.install();
    transfer.afterInstall.forEach(Runnable::run);
    for (Task task : migrations.stopped) {
      change.endAtOnce(task);
    }
  }
}
