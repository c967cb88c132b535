package dev.coro.internal.save.read;

import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Missing;
import dev.coro.internal.save.kind.Output;

/** Loads the objects of an anonymous or local class that is gone. No file names it. */
final class LostKind extends Kind<Object> {
  private final Missing missing;

  LostKind(String problem) {
    super("");
    missing = new Missing(problem);
  }

  @Override
  public void write(Object object, Output out) {
    throw new UnsupportedOperationException();
  }

  @Override
  public Object create(Input in) {
    return missing;
  }
}
