package dev.coro.internal.save.kind;

import org.jspecify.annotations.Nullable;

/** What the kinds share during one load. */
public interface Loading {
  /**
   * Finds a class by the name it was saved under, through {@code renamed}, {@code allow} and the
   * loader, without initializing it. Null if it is missing; FORBIDDEN if it is not allowed.
   */
  @Nullable Class<?> findClass(String savedName);

  /** The present name of a saved class. */
  String renamedClass(String savedName);

  /** The present name, as {@code a.B#member}, of a saved class's field, constant or method. */
  String renamedMember(String savedClass, String savedMember);

  /** Takes an estimate from {@code maxHeap}, before the bytes are allocated; or is TOO_LARGE. */
  void charge(long bytes);

  /** Takes steps from the work that hash keys may cause; or is TOO_LARGE. */
  void chargeHashing(long steps);

  /** Adds a line to the changes, unless it is there. */
  void changed(String line);

  /** Defers a change of something that existed before the load. The step must not fail. */
  void onCommit(Runnable step);
}
