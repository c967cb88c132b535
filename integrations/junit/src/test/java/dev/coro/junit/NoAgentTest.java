package dev.coro.junit;

import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.platform.engine.TestExecutionResult.Status.FAILED;

import dev.coro.CannotYieldException;
import org.junit.jupiter.api.Test;

class NoAgentTest {
  @Test
  void aTestThatWaitsNamesTheFlag() {
    Throwable failure = Verdicts.thrownBy(Doomed.class, "assertion", FAILED);
    assertInstanceOf(CannotYieldException.class, failure);
    assertTrue(failure.getMessage().contains("-javaagent"), failure::toString);
  }
}
