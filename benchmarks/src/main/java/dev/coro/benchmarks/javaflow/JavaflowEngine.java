package dev.coro.benchmarks.javaflow;

import dev.coro.benchmarks.work.Cast;
import dev.coro.benchmarks.work.Engine;
import dev.coro.benchmarks.work.Tally;
import dev.coro.benchmarks.work.Workload;
import java.util.Arrays;
import org.apache.commons.javaflow.api.Continuation;

/**
 * Continuations in an array. They are single-shot, which spares a copy of the stack on each resume.
 */
public final class JavaflowEngine implements Engine {
  private final JavaflowScript[] scripts;
  private final Continuation[] waiting;
  private int count;

  public JavaflowEngine(Tally tally, int size) {
    scripts =
        new JavaflowScript[] {
          new JavaflowKind0(tally),
          new JavaflowKind1(tally),
          new JavaflowKind2(tally),
          new JavaflowKind3(tally),
          new JavaflowKind4(tally),
          new JavaflowKind5(tally),
          new JavaflowKind6(tally),
          new JavaflowKind7(tally)
        };
    waiting = new Continuation[size];
  }

  @Override
  public void start(Workload workload, int id) {
    Runnable body = scripts[Cast.kind(id)].body(workload, Cast.seed(id), scripts[Cast.partner(id)]);
    waiting[count++] = Continuation.startWith(body, /* singleShot= */ true);
  }

  @Override
  public void tick() {
    int kept = 0;
    for (int i = 0; i < count; i++) {
      Continuation next = waiting[i].resume();
      if (next != null) {
        waiting[kept++] = next;
      }
    }
    Arrays.fill(waiting, kept, count, null);
    count = kept;
  }
}
