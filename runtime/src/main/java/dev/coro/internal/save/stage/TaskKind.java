package dev.coro.internal.save.stage;

import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.schedule.Ending;
import dev.coro.internal.schedule.ScopeNode;
import dev.coro.internal.schedule.Task;
import dev.coro.internal.schedule.TaskImage;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** A coroutine: how it has ended, or what it waits for and its saved calls. */
final class TaskKind extends Kind<Task> {
  /** The state 0 is waiting; these follow. */
  private static final List<Ending.How> ENDINGS =
      List.of(Ending.How.COMPLETED, Ending.How.FAILED, Ending.How.STOPPED);

  // The flags of one that waits. Most say that further values or references follow.
  private static final int HAS_RESULT = 1;
  private static final int SLEEPS = 1 << 1;
  private static final int TIMED = 1 << 2;
  private static final int CHILD = 1 << 3;
  private static final int TIED = 1 << 4;
  private static final int UNSTARTED = 1 << 5;
  private static final int TAGGED = 1 << 6;
  private static final int KEYED = 1 << 7;
  private static final int WITHOUT_DRIFT = 1 << 8;
  private static final int HAS_MOMENT = 1 << 9;
  private static final int SKIPS = 1 << 10;

  private static final int BYTES = 400;

  private final Transfer transfer;
  private final Ties ties;

  TaskKind(Transfer transfer) {
    super("coroutine");
    this.transfer = transfer;
    this.ties = new Ties(transfer);
  }

  @Override
  public String describe(Task task) {
    return "coroutine \"" + TaskImage.nameOf(task) + "\"";
  }

  @Override
  public String describeSaved(IntFunction<@Nullable Object> references, int ordinal) {
    String task =
        references.apply(0) instanceof String name ? "coroutine \"" + name + "\"" : name();
    return CallChain.describeSaved(task, references, ordinal);
  }

  @Override
  public void write(Task task, Output out) {
    TaskImage image = transfer.imageOf(task);
    Ending ending = Ending.of(task);
    if (ending != null) {
      out.writeInt(1 + ENDINGS.indexOf(ending.how()));
      out.writeLong(ending.id());
      out.writeBoolean(ending.observed());
      out.ref(ending.name(), "");
      out.ref(ending.value(), ending.how() == Ending.How.FAILED ? "failure" : "result");
    } else if (image != null) {
      out.writeInt(0);
      write(image, out);
    } else {
      throw Transfer.outside("it");
    }
  }

  private static int flagsOf(TaskImage image) {
    boolean tied = image.awaited != null || image.delivery != null || image.claimsFailure;
    return flag(image.hasResult, HAS_RESULT)
        | flag(image.timeline != TaskImage.NONE, SLEEPS)
        | flag(image.tolerance != TaskImage.NONE, TIMED)
        | flag(image.parent != null, CHILD)
        | flag(tied, TIED)
        | flag(image.body != null, UNSTARTED)
        | flag(image.tag != null, TAGGED)
        | flag(image.tagIsKey, KEYED)
        | flag(image.withoutDrift, WITHOUT_DRIFT)
        | flag(image.hasMoment, HAS_MOMENT)
        | flag(image.skips, SKIPS);
  }

  private static int flag(boolean set, int flag) {
    return set ? flag : 0;
  }

  private void write(TaskImage image, Output out) {
    int flags = flagsOf(image);
    out.writeLong(image.id);
    out.writeInt(flags);
    out.writeInt(image.age);
    out.writeInt(image.step);
    out.ref(image.name, "");
    out.ref(transfer.handles.scopeOf(image.scope), "");
    writeTimes(image, flags, out);
    CallChain.write(image.calls, transfer.calls, out);
    if (image.parent != null) {
      out.ref(image.parent, "parent");
    }
    if (image.body != null) {
      out.ref(image.body, "routine");
    }
    if (image.tag != null) {
      out.ref(image.tag, "key");
    }
    if ((flags & TIED) != 0) {
      ties.write(image, out);
    }
  }

  private static void writeTimes(TaskImage image, int flags, Output out) {
    if ((flags & SLEEPS) != 0) {
      out.writeInt(image.timeline);
      out.writeLong(image.left);
    }
    if ((flags & TIMED) != 0) {
      out.writeInt(image.tolerance);
    }
    if (image.hasMoment) {
      out.writeLong(image.moment);
    }
    if (image.skips) {
      out.writeLong(image.skipped);
      out.writeBoolean(image.skipIsDeferred);
      out.writeInt(image.skippedThisFrame);
    }
  }

  @Override
  public Object create(Input in) {
    in.loading().charge(BYTES);
    return Ending.blank(transfer.runner);
  }

  @Override
  public void fill(Task task, Input in) {
    int state = in.readIndex(1 + ENDINGS.size());
    if (state == 0) {
      transfer.image.tasks.add(read(task, in));
      return;
    }
    Ending.How how = ENDINGS.get(state - 1);
    long id = in.readLong();
    boolean observed = in.readBoolean();
    String name = in.ref(String.class);
    Object value = how == Ending.How.FAILED ? in.ref(Throwable.class) : in.ref();
    new Ending(id, name, how, value, observed).giveTo(task);
  }

  private TaskImage read(Task task, Input in) {
    TaskImage image = new TaskImage(task, transfer.top);
    image.id = in.readLong();
    int flags = in.readInt();
    image.hasResult = (flags & HAS_RESULT) != 0;
    image.tagIsKey = (flags & KEYED) != 0;
    image.withoutDrift = (flags & WITHOUT_DRIFT) != 0;
    image.age = in.readInt();
    image.step = in.readInt();
    image.name = in.ref(String.class);
    image.scope = transfer.stateOf(in.ref(), ScopeNode.class);
    readTimes(image, flags, in);
    transfer.chains.add(CallChain.read(image, in));
    if ((flags & CHILD) != 0) {
      image.parent = in.ref(Task.class);
    }
    if ((flags & UNSTARTED) != 0) {
      image.body = in.ref(FunctionObject.OfRun.class);
    }
    if ((flags & TAGGED) != 0) {
      image.tag = in.keys(1)[0];
    }
    if ((flags & TIED) != 0) {
      ties.read(image, in);
    }
    if (image.hasResult && image.body != null) {
      throw Refusal.corrupt("a routine has a result");
    }
    return image;
  }

  private static void readTimes(TaskImage image, int flags, Input in) {
    if ((flags & SLEEPS) != 0) {
      image.timeline = in.readInt();
      image.left = in.readLong();
    }
    if ((flags & TIMED) != 0) {
      image.tolerance = in.readInt();
    }
    image.hasMoment = (flags & HAS_MOMENT) != 0;
    if (image.hasMoment) {
      image.moment = in.readLong();
    }
    image.skips = (flags & SKIPS) != 0;
    if (image.skips) {
      image.skipped = in.readLong();
      image.skipIsDeferred = in.readBoolean();
      image.skippedThisFrame = in.readInt();
    }
  }

  /** One that waits comes back with the image of its scope. */
  @Override
  public @Nullable Memento remember(Task task) {
    Ending ending = Ending.of(task);
    return ending == null ? null : current -> ending.giveTo(task);
  }
}
