package dev.coro.internal.frame;

import org.jspecify.annotations.Nullable;

/** Tells a twin when it may call a twin of its own class by name, and so with no linking. */
public final class Receivers {
  /** Not volatile: it is set before the first mock is made, and so before any thread has one. */
  private static boolean mayBeMocks;

  private Receivers() {}

  /** Returns whether an object is of just this class, so that none of its methods is overridden. */
  public static boolean isExactly(@Nullable Object receiver, Class<?> type) {
    return receiver != null && receiver.getClass() == type && !mayBeMocks;
  }

  /** Makes that false from now on, since a mock has the class of a real object. */
  public static void expectMocks() {
    mayBeMocks = true;
  }
}
