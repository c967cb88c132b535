package dev.coro.internal.platform;

/**
 * The one seam between the runtime and what only a JVM has: method handles, reflection, modules,
 * class loaders and stack walking.
 *
 * <p>The bodies here are those for the agent and for woven classes. The linker puts its own answer
 * in place of each question, cuts off the branch that is not taken, and leaves out what the runtime
 * then does not reach. So a question must be the direct condition of a branch, and a class that a
 * linked program needs can have no static field that only a JVM can fill.
 */
public final class Platform {
  private Platform() {}

  /** Returns whether the program has been linked ahead of time. See {@link Linked}. */
  public static boolean isLinked() {
    return false;
  }

  /** Returns whether it has been linked for TeaVM, which lacks reflection and most of threading. */
  public static boolean isTeaVm() {
    return false;
  }

  /** Returns whether it has been linked with libGDX, so that {@link #setGdxSwitch} works. */
  public static boolean hasGdx() {
    return false;
  }

  /**
   * Sets {@code Collections.allocateIterators}, and returns what it was. The linker writes this.
   */
  public static boolean setGdxSwitch(boolean allocate) {
    return allocate;
  }
}
