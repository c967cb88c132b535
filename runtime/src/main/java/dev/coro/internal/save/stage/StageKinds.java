package dev.coro.internal.save.stage;

import dev.coro.internal.frame.ResultFrame;
import dev.coro.internal.handle.Handles;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Loading;
import dev.coro.internal.schedule.CallbackWait;
import dev.coro.internal.schedule.ChildGroup;
import dev.coro.internal.schedule.Completion;
import dev.coro.internal.schedule.Migration;
import dev.coro.internal.schedule.ScopeNode;
import dev.coro.internal.schedule.StopRequest;
import dev.coro.internal.schedule.Task;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Adds coro's own types to one save, load or snapshot. */
final class StageKinds implements Extension {
  private static final List<Handles.Shell> SHELLS =
      List.of(
          new Handles.Shell("conversion", ResultFrame.class, ResultFrame::new),
          new Handles.Shell(
              "migration", Migration.class, () -> new Migration(Migration.Action.NONE, null)));

  private static final Handles.Value STOP_REQUEST =
      new Handles.Value(
          "stop request",
          StopRequest.class,
          request -> List.of(((StopRequest) request).task()),
          parts -> new StopRequest((Task) Objects.requireNonNull(parts[0])));

  private final Transfer transfer;
  private final Consumer<Loading> whenWhole;
  private final Map<Handles.Sort, Kind<?>> bySort = new EnumMap<>(Handles.Sort.class);
  private final Map<Class<?>, Kind<?>> byClass = new HashMap<>();

  /** Takes what a load does once all objects are there. */
  StageKinds(Transfer transfer, Consumer<Loading> whenWhole) {
    this.transfer = transfer;
    this.whenWhole = whenWhole;
    bySort.put(Handles.Sort.SCOPE, new ScopeKind(transfer));
    bySort.put(Handles.Sort.COROUTINE, new TaskKind(transfer));
    bySort.put(Handles.Sort.SIGNAL, new MessageKinds.OfSignal(transfer));
    bySort.put(Handles.Sort.SUBSCRIPTION, new MessageKinds.OfSubscription(transfer));
    bySort.put(Handles.Sort.MAILBOX, new MessageKinds.OfMailbox("mailbox", transfer));
    bySort.put(Handles.Sort.PAUSE, new PauseKind(transfer));
    bySort.put(Handles.Sort.BEHAVIOUR, new BehaviourKind(transfer));
    byClass.put(ChildGroup.class, new GroupKind(transfer));
    byClass.put(CompletableFuture.class, new FutureKinds.OfFuture());
    byClass.put(Completion.class, new FutureKinds.OfCompletion(transfer));
    byClass.put(CallbackWait.class, new FutureKinds.OfCallback(transfer));
    byClass.put(StopRequest.class, new FormKinds.OfValue(STOP_REQUEST));
    for (Handles.Value form : transfer.handles.values()) {
      byClass.put(form.type(), new FormKinds.OfValue(form));
    }
    List<Handles.Shell> shells = new ArrayList<>(SHELLS);
    shells.addAll(transfer.handles.shells());
    for (Handles.Shell form : shells) {
      byClass.put(form.type(), new FormKinds.OfShell(form, transfer));
    }
  }

  @Override
  public @Nullable Kind<?> kindOf(Class<?> type) {
    Handles.Sort sort = transfer.handles.sortOf(type);
    if (sort != null) {
      return bySort.get(sort);
    } else if (byClass.containsKey(type)) {
      return byClass.get(type);
    } else if (Completion.class.isAssignableFrom(type)) {
      return byClass.get(Completion.class);
    }
    return isJdkFuture(type) ? byClass.get(CompletableFuture.class) : null;
  }

  private static boolean isJdkFuture(Class<?> type) {
    Class<?> base = type;
    while (!Origins.isJdk(base)) {
      base = base.getSuperclass();
    }
    return Future.class.isAssignableFrom(base);
  }

  @Override
  public @Nullable Kind<?> kindOfBase(Class<?> superclass) {
    Handles.Sort sort = transfer.handles.sortOf(superclass);
    return sort == Handles.Sort.BEHAVIOUR ? bySort.get(sort) : null;
  }

  @Override
  public @Nullable Kind<?> kindNamed(String name) {
    List<Kind<?>> all = new ArrayList<>(bySort.values());
    all.addAll(byClass.values());
    for (Kind<?> kind : all) {
      if (kind.name().equals(name)) {
        return kind;
      }
    }
    return null;
  }

  /** What is part of the saved tree is saved as that, whichever field holds it. */
  @Override
  public boolean outranksName(Object object) {
    if (object instanceof Task task) {
      return transfer.imageOf(task) != null;
    }
    return transfer.handles.sortOf(object.getClass()) == Handles.Sort.SCOPE
        && transfer.handles.stateOf(object) instanceof ScopeNode scope
        && (scope == transfer.runner.root || transfer.imageOf(scope) != null);
  }

  @Override
  public void beforeHooks(Loading loading) {
    whenWhole.accept(loading);
  }
}
