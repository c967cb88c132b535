package dev.coro.scripts;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.save.code.Calls;
import dev.coro.internal.save.code.LoadedCall;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;

/** Lets a call be a root of a save, with no coroutine round it. It loads as a {@link Holder}. */
final class LoneCalls extends Kind<Object> implements Extension {
  static final class Holder {
    LoadedCall call;
  }

  private final Calls calls = new Calls();

  LoneCalls() {
    super("lone call");
  }

  @Override
  public Kind<?> kindOf(Class<?> type) {
    return Frame.class.isAssignableFrom(type) ? this : null;
  }

  @Override
  public Kind<?> kindNamed(String name) {
    return name().equals(name) ? this : null;
  }

  @Override
  public void write(Object frame, Output out) {
    calls.write((Frame) frame, out);
  }

  @Override
  public Object create(Input in) {
    return new Holder();
  }

  @Override
  public void fill(Object holder, Input in) {
    ((Holder) holder).call = (LoadedCall) Calls.read(in);
  }
}
