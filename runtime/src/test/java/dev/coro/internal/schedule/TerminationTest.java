package dev.coro.internal.schedule;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.coro.internal.frame.FunctionObject;
import java.util.List;
import org.junit.jupiter.api.Test;

class TerminationTest extends Bench {
  private final Termination termination = runner.termination;

  /** Forks its children, and waits for the next frame. */
  private FunctionObject parent(Runnable cleanUp, FunctionObject... children) {
    return body(
        () -> {
          List.of(children).forEach(runner.starts::fork);
          return Requests.NEXT_FRAME;
        },
        () -> log.add("resumed"),
        cleanUp);
  }

  private FunctionObject named(String name, FunctionObject... children) {
    return parent(() -> log.add(name), children);
  }

  @Test
  void childrenAreUnwoundFirstInStartOrderAndOnlyOnce() {
    Task top = start(named("top", named("a", named("a1"), named("a2")), named("b")));
    termination.stopFromOutside(top);
    termination.stopFromOutside(top);
    expect("a1", "a2", "a", "b", "top");
    assertEquals(Task.STOPPED, top.status);
    assertNull(top.scope);
    assertNull(top.relations);
  }

  @Test
  void aWaiterGoesOnOnlyOnceTheWholeStopIsOver() {
    Task first = start(named("first"));
    ScopeNode other = runner.root.newChild();
    runner.starts.start(named("second"), other, null);
    Task second = runner.queues.find(2);
    start(body(() -> WaitList.joinEndOf(second, runner, false), () -> log.add("woken"), () -> {}));
    runner.starts.start(named("third"), other, null);
    termination.close(other);
    expect("second", "third", "woken");
    assertEquals(List.of(first), runner.root.tasks());
  }

  @Test
  void whatACleanUpStartsSurvivesStopAll() {
    start(parent(() -> start(named("late"))));
    termination.stopAllIn(runner.root);
    expect();
    assertEquals(1, runner.root.count());
  }

  @Test
  void aFailedCleanUpIsReportedAndTheRestAreStillStopped() {
    Runnable failing =
        () -> {
          throw new IllegalStateException("broken");
        };
    termination.stopFromOutside(start(named("top", parent(failing), named("sibling"))));
    expect("handler broken", "sibling", "top");
  }

  @Test
  void stoppingOneThatHasNotBegunLeavesTheStopperRunning() {
    Task unstarted = runner.starts.startLater(named("never"), runner.root);
    start(
        body(
            () -> {
              Task self = runner.running();
              termination.stopFromOutside(unstarted);
              assertSame(self, runner.running());
              return Requests.NEXT_FRAME;
            },
            () -> {},
            () -> {}));
    expect();
    assertEquals(Task.STOPPED, unstarted.status);
  }
}
