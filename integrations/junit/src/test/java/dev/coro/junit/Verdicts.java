package dev.coro.junit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.platform.engine.discovery.DiscoverySelectors.selectMethod;

import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestExecutionResult.Status;
import org.junit.platform.testkit.engine.EngineTestKit;

/** Runs one test in a JUnit engine of its own. */
final class Verdicts {
  private Verdicts() {}

  /** Returns what the test, or its class, ended with, which must have the given status. */
  static Throwable thrownBy(Class<?> type, String name, Status status) {
    Method method =
        Arrays.stream(type.getDeclaredMethods())
            .filter(m -> m.getName().equals(name) && AnnotationSupport.isAnnotated(m, Test.class))
            .findFirst()
            .orElseThrow();
    List<TestExecutionResult> results =
        EngineTestKit.engine("junit-jupiter")
            .selectors(selectMethod(type, method))
            .execute()
            .allEvents()
            .finished()
            .map(event -> event.getRequiredPayload(TestExecutionResult.class))
            .filter(result -> result.getStatus() != Status.SUCCESSFUL)
            .toList();
    assertEquals(List.of(status), results.stream().map(TestExecutionResult::getStatus).toList());
    return results.get(0).getThrowable().orElseThrow();
  }
}
