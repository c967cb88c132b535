package dev.coro.internal.frame;

import org.jspecify.annotations.Nullable;

/** A lambda or method reference that leads to its target's twin. */
public abstract class FunctionObject {
  protected FunctionObject() {}

  /** Returns the name of the target. This name cannot clash with an interface's method. */
  public abstract String coro$target();

  /** One with {@code void run()}, whose twin a scheduler can call with no linking. */
  public abstract static class OfRun extends FunctionObject {
    protected OfRun() {}

    public abstract void run(Carrier carrier, @Nullable Frame frame, int depth) throws Throwable;
  }

  /** One with {@code Object call()}, whose twin a scheduler can call with no linking. */
  public abstract static class OfCall extends FunctionObject {
    protected OfCall() {}

    public abstract @Nullable Object call(Carrier carrier, @Nullable Frame frame, int depth)
        throws Throwable;
  }
}
