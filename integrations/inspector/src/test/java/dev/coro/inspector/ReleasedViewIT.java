package dev.coro.inspector;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Scheduler;
import dev.coro.internal.inspect.SchedulerView;
import dev.coro.internal.inspect.Snapshot;
import dev.coro.internal.inspect.Views;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Uses the runtime as the inspector's jar of release 0.1.0 does. */
class ReleasedViewIT {
  private final Scheduler scheduler = new Scheduler();
  private final SchedulerView view = Views.of(scheduler);
  private final Scripts scripts = new Scripts();

  @Test
  void itObservesHoldsReadsAndStops() {
    List<String> heard = new ArrayList<>();
    SchedulerView.Observer observer =
        new SchedulerView.Observer() {
          @Override
          public void working() {
            view.overridePace(true, 1);
          }

          @Override
          public void resting(boolean frameIsOver) {
            heard.add(scheduler.frame() + " " + frameIsOver);
          }
        };
    view.addObserver(observer);
    scheduler.start(scripts::count);
    scheduler.update(1);
    scheduler.endFrame();
    view.removeObserver(observer);
    scheduler.tick(1);
    assertEquals(List.of("1 false", "1 true"), heard);
    assertEquals(0, scripts.steps.get());
    assertEquals(Thread.currentThread(), view.thread());

    Snapshot of = view.coroutines(0, view.count(), 1, false).get(0);
    assertEquals("count", new Snapshot(1, 0, 1, of.name(), "", "", true, 0, of.calls()).name());
    assertEquals(of.scope(), view.scopesOf(of.id()).get(0).id());
    assertTrue(view.stop(of.id()));
  }
}
