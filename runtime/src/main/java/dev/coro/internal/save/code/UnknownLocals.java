package dev.coro.internal.save.code;

import dev.coro.internal.frame.Frame;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;

/**
 * The locals that a patch has added above a wait, and that nothing reads. Their calls go on with a
 * 0 or null, which a further save must not pass off as their value, since a further patch may read
 * them.
 */
final class UnknownLocals {
  private static final Map<Frame, Set<String>> BY_CALL =
      Collections.synchronizedMap(new WeakHashMap<>());

  /** Spares most programs the lock. */
  private static volatile boolean any;

  private UnknownLocals() {}

  static void note(Frame call, Set<String> names) {
    if (!names.isEmpty()) {
      any = true;
      BY_CALL.put(call, names);
    }
  }

  /** Some of these may have been assigned since. */
  static Set<String> of(Frame call) {
    return any ? BY_CALL.getOrDefault(call, Set.of()) : Set.of();
  }
}
