package dev.coro.internal.frame;

import org.jspecify.annotations.Nullable;

/** A routine, such as a lambda or method reference, that leads to its target's twin. */
public abstract class FunctionObject {
  /** Transient, so that serializers see only what a lambda captures. */
  private final transient String target;

  protected FunctionObject(String target) {
    this.target = target;
  }

  /** For one that is deserialized field by field, as on Android. */
  protected FunctionObject() {
    this("routine");
  }

  /**
   * Returns the name of a function object's target. An instance method could clash with an
   * interface's.
   */
  public static String targetOf(FunctionObject function) {
    return function.target;
  }

  /** One with {@code void run()}, whose twin a scheduler can call with no linking. */
  public abstract static class OfRun extends FunctionObject {
    protected OfRun() {}

    protected OfRun(String target) {
      super(target);
    }

    public abstract void run(Carrier carrier, @Nullable Frame frame, int depth) throws Throwable;
  }

  /** One with {@code Object call()}, whose twin a scheduler can call with no linking. */
  public abstract static class OfCall extends FunctionObject {
    protected OfCall() {}

    protected OfCall(String target) {
      super(target);
    }

    public abstract @Nullable Object call(Carrier carrier, @Nullable Frame frame, int depth)
        throws Throwable;
  }
}
