package dev.coro.benchmarks.jdk;

import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;
import java.util.Arrays;
import jdk.internal.vm.Continuation;
import jdk.internal.vm.ContinuationScope;

/** Bare continuations in an array, with no virtual thread or executor around them. */
public final class JdkEngine implements Engine {
  static final ContinuationScope SCOPE = new ContinuationScope("frame");

  private final JdkScript[] scripts;
  private final Continuation[] waiting;
  private int count;

  public JdkEngine(Tally tally, int size) {
    scripts =
        new JdkScript[] {
          new JdkKind0(tally),
          new JdkKind1(tally),
          new JdkKind2(tally),
          new JdkKind3(tally),
          new JdkKind4(tally),
          new JdkKind5(tally),
          new JdkKind6(tally),
          new JdkKind7(tally)
        };
    waiting = new Continuation[size];
  }

  @Override
  public void start(Workload workload, int id) {
    Runnable body = scripts[Cast.kind(id)].body(workload, Cast.seed(id), scripts[Cast.partner(id)]);
    Continuation continuation = new Continuation(SCOPE, body);
    continuation.run();
    waiting[count++] = continuation;
  }

  @Override
  public void tick() {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      Continuation continuation = waiting[i];
      continuation.run();
      if (!continuation.isDone()) {
        if (kept != i) {
          waiting[kept] = continuation;
        }
        kept++;
      }
    }
    Arrays.fill(waiting, kept, count, null);
    count = kept;
  }
}
