package dev.coro.internal.save.stage;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.schedule.ScopeImage;
import dev.coro.internal.schedule.ScopeNode;
import dev.coro.internal.schedule.StageImage;
import dev.coro.internal.schedule.TaskImage;
import dev.coro.internal.time.FrameTime;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A scope or scheduler. The one that is saved refers to all that is live in it. */
final class ScopeKind extends Kind<Object> {
  // What a scope is to the save.
  private static final int SAVED_SCHEDULER = 0;
  private static final int SAVED_SCOPE = 1;
  private static final int HOST = 2;
  private static final int OPEN = 3;
  private static final int CLOSED = 4;

  private static final int BYTES = 700;

  private final Transfer transfer;

  /** For a load: the scopes that have been created, and have yet to be filled. */
  private final IdentityHashMap<Object, ScopeImage> created = new IdentityHashMap<>();

  ScopeKind(Transfer transfer) {
    super("scope");
    this.transfer = transfer;
  }

  @Override
  public String describe(Object handle) {
    ScopeNode scope = transfer.stateOf(handle, ScopeNode.class);
    return scope == transfer.top ? "" : "scope \"" + scope.name() + "\"";
  }

  @Override
  public String describeSaved(IntFunction<@Nullable Object> references, int ordinal) {
    return "";
  }

  @Override
  public void write(Object handle, Output out) {
    ScopeNode scope = transfer.stateOf(handle, ScopeNode.class);
    int role = roleOf(scope);
    out.writeInt(role);
    if (role == HOST) {
      return;
    }
    if (role == OPEN || role == CLOSED) {
      boolean inSave = transfer.imageOf(scope.parent) != null || isClosedChild(scope.parent);
      out.part(
          transfer.handles.scopeOf(inSave && scope.parent != null ? scope.parent : transfer.top),
          "");
    }
    ScopeImage image = transfer.imageOf(scope);
    write(image == null ? ScopeImage.of(scope, true) : image, out);
    if (scope == transfer.top) {
      writeContent(out);
    }
  }

  private int roleOf(ScopeNode scope) {
    if (scope == transfer.top) {
      return scope.parent == null ? SAVED_SCHEDULER : SAVED_SCOPE;
    } else if (scope == transfer.runner.root) {
      return HOST;
    } else if (transfer.imageOf(scope) != null) {
      return OPEN;
    } else if (isClosedChild(scope)) {
      return CLOSED;
    }
    throw Transfer.outside(scope.parent == null ? "another scheduler" : "it");
  }

  private static boolean isClosedChild(@Nullable ScopeNode scope) {
    return scope != null && scope.isClosed() && scope.parent != null;
  }

  private static void write(ScopeImage image, Output out) {
    out.writeLong(image.id);
    out.writeBoolean(image.switchedOff);
    out.writeDouble(image.scale);
    out.writeInt(image.ownerFlags);
    out.writeBoolean(image.clock != null);
    if (image.clock != null) {
      Clocks.write(image.clock, out);
    }
    out.ref(image.name, "");
    out.ref(image.owner == null ? null : image.owner.subject(), "behaviour");
  }

  private void writeContent(Output out) {
    StageImage.Whole whole = transfer.image.whole;
    if (whole != null) {
      Clocks.write(whole.time(), out);
      out.writeLong(whole.lastTaskId());
      out.writeLong(whole.lastScopeId());
      out.writeInt(whole.work().size());
      for (Runnable job : whole.work()) {
        out.ref(job, "work given to execute");
      }
    }
    for (TaskImage task : transfer.image.tasks) {
      out.ref(task.task, "");
    }
    for (ScopeImage scope : transfer.image.scopes.subList(1, transfer.image.scopes.size())) {
      out.ref(transfer.handles.scopeOf(scope.scope), "");
    }
  }

  @Override
  public Object create(Input in) {
    int role = in.readIndex(CLOSED + 1);
    if (role == HOST) {
      return transfer.handles.scopeOf(transfer.runner.root);
    }
    ScopeNode scope = transfer.top;
    if (role == OPEN || role == CLOSED) {
      in.loading().charge(BYTES);
      scope = ScopeNode.blankUnder(transfer.stateOf(in.ref(), ScopeNode.class));
    } else if ((role == SAVED_SCHEDULER) != (scope.parent == null)) {
      throw Refusal.incompatible(
          role == SAVED_SCHEDULER
              ? "this is the save of a scheduler. Load it into a Scheduler, not into a scope"
              : "this is the save of a scope. Load it into scheduler.newScope(), not into the scheduler");
    }
    ScopeImage image = new ScopeImage(scope);
    image.closed = role == CLOSED;
    Object handle = transfer.handles.scopeOf(scope);
    if (created.put(handle, image) != null) {
      throw Refusal.corrupt("it has two saved scopes");
    }
    return handle;
  }

  @Override
  public void fill(Object handle, Input in) {
    ScopeImage image = in.refsLeft() == 0 ? null : created.get(handle);
    if (image == null) {
      return;
    }
    image.id = in.readLong();
    image.switchedOff = in.readBoolean();
    image.scale = in.readDouble();
    image.ownerFlags = in.readInt();
    image.clock = in.readBoolean() ? Clocks.readClock(in) : null;
    image.name = in.refOrNull(String.class);
    Object owner = in.ref();
    image.owner = owner == null ? null : transfer.stateOf(owner, ScopeNode.Owner.class);
    if (!(image.scale >= 0 && image.scale <= Double.MAX_VALUE)
        || (image.closed && image.clock == null)) {
      throw Refusal.corrupt("a scope's time is out of range");
    }
    (image.closed ? transfer.image.closedScopes : transfer.image.scopes).add(image);
    if (image.scope.parent == null) {
      readWhole(in);
    }
    in.refs(in.refsLeft()); // each has added itself
  }

  private void readWhole(Input in) {
    FrameTime.Image time = Clocks.readTime(in);
    long lastTaskId = in.readLong();
    long lastScopeId = in.readLong();
    List<Runnable> work = new ArrayList<>();
    for (int left = in.readCount(); left > 0; left--) {
      work.add(in.ref(Runnable.class));
    }
    transfer.image.whole = new StageImage.Whole(time, lastTaskId, lastScopeId, work);
  }
}
