package dev.coro.internal.save.code;

import dev.coro.internal.save.format.Refusal;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The lambdas of one load whose code is gone. Each is loaded as a stand-in. That strands a waiting
 * call which needs it, and if anything else holds it, the load fails.
 */
final class LostLambdas {
  /** What a waiting call keeps in place of such a lambda. */
  static final class Lost {
    private final String problem;
    private int unclaimed;

    private Lost(String problem, int references) {
      this.problem = problem;
      this.unclaimed = references;
    }

    String problem() {
      return problem;
    }

    private Refusal refusal() {
      return Refusal.incompatible(
          "the save holds a lambda that the game lacks: "
              + problem
              + ". Keep it for old saves, or change it alone");
    }
  }

  private final IdentityHashMap<Object, Lost> byStandIn = new IdentityHashMap<>();
  private final List<Lost> all = new ArrayList<>();

  /**
   * Returns a stand-in.
   *
   * @param type the lambda's interface if that is known, so that a field can take the stand-in
   * @param references how many the save has to it
   */
  Object add(String problem, @Nullable Class<?> type, int references) {
    Lost lost = new Lost(problem, references);
    Object standIn = lost;
    if (type != null && type.isInterface() && !type.isSealed()) {
      standIn =
          Proxy.newProxyInstance(
              type.getClassLoader(),
              new Class<?>[] {type},
              (proxy, method, arguments) -> {
                throw lost.refusal();
              });
    }
    byStandIn.put(standIn, lost);
    all.add(lost);
    return standIn;
  }

  /**
   * If a reference is to a stand-in, this says that its holder sees to that. Else it returns null.
   */
  @Nullable Lost claim(@Nullable Object value) {
    Lost lost = all.isEmpty() ? null : byStandIn.get(value);
    if (lost != null) {
      lost.unclaimed--;
    }
    return lost;
  }

  void requireAllClaimed() {
    for (Lost lost : all) {
      if (lost.unclaimed > 0) {
        throw lost.refusal();
      }
    }
  }
}
