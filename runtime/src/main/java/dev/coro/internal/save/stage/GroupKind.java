package dev.coro.internal.save.stage;

import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.schedule.ChildGroup;
import dev.coro.internal.schedule.ChildGroup.Mode;
import dev.coro.internal.schedule.Task;
import java.util.ArrayList;
import java.util.List;

/** The children of one call of {@code all}, {@code race} or {@code timeout}. */
final class GroupKind extends Kind<ChildGroup> {
  private static final List<Mode> MODES = List.of(Mode.ALL, Mode.RACE, Mode.TIMEOUT);

  private final Transfer transfer;

  GroupKind(Transfer transfer) {
    super("children");
    this.transfer = transfer;
  }

  @Override
  public void write(ChildGroup group, Output out) {
    ChildGroup.Image image = group.image();
    out.part(group.parent, "");
    out.writeInt(MODES.indexOf(image.mode()));
    out.writeInt(image.winner());
    out.writeBoolean(image.hasMoment());
    out.writeLong(image.moment());
    out.ref(image.failed(), "");
    for (Task child : image.children()) {
      out.ref(child, "");
    }
  }

  @Override
  public Object create(Input in) {
    in.loading().charge(100 + 8L * in.contentSize());
    return new ChildGroup(transfer.runner, in.ref(Task.class));
  }

  @Override
  public void fill(ChildGroup group, Input in) {
    Mode mode = MODES.get(in.readIndex(MODES.size()));
    int winner = in.readInt();
    boolean hasMoment = in.readBoolean();
    long moment = in.readLong();
    Task failed = in.refOrNull(Task.class);
    List<Task> children = new ArrayList<>();
    while (in.refsLeft() > 0) {
      children.add(in.ref(Task.class));
    }
    group.restore(new ChildGroup.Image(mode, children, winner, failed, hasMoment, moment));
  }

  @Override
  public Memento remember(ChildGroup group) {
    ChildGroup.Image image = group.image();
    return current -> group.restore(image);
  }
}
