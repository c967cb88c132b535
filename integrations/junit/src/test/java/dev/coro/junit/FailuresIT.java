package dev.coro.junit;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.platform.engine.TestExecutionResult.Status.ABORTED;
import static org.junit.platform.engine.TestExecutionResult.Status.FAILED;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What JUnit reports for each of the {@link Doomed} tests. */
class FailuresIT {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          assertion            | AssertionFailedError            | after a wait
          checked              | IOException                     | checked
          behaviour            | IllegalStateException           | in update
          leftOver             | AssertionFailedError            | in clean-up
          ownHandler           | AssertionFailedError            | past the handler
          stopped              | AssertionError                  | stopped was stopped
          oneFrameTooMany      | AssertionError                  | not ended after 7 frames
          interrupted          | InterruptedException            | interrupted was interrupted
          assumptionAndFailure | AssertionFailedError            | in clean-up
          noRate               | ExtensionConfigurationException | greater than 0, but is 0.0
          negativeLimit        | ExtensionConfigurationException | negative, but is -1
          """)
  void fails(String test, String type, String words) {
    Throwable failure = Verdicts.thrownBy(Doomed.class, test, FAILED);
    assertEquals(type, failure.getClass().getSimpleName(), failure::toString);
    assertTrue(failure.getMessage().contains(words), failure::toString);
  }

  @Test
  void aFailureElsewhereUnwindsTheTestInThatFrame() {
    Throwable failure = Verdicts.thrownBy(Doomed.class, "otherCoroutine", FAILED);
    assertEquals("elsewhere", failure.getMessage());
    assertEquals("unwound in frame 2", failure.getSuppressed()[0].getMessage());
  }

  @Test
  void anEndlessTestShowsWhereItWaits() {
    String message = Verdicts.thrownBy(Doomed.class, "endless", FAILED).getMessage();
    assertTrue(message.startsWith("endless has not ended after 1000000 frames"), message);
    assertTrue(message.contains("Doomed.endless(Doomed.java:"), message);
  }

  @Test
  void aFailedAssumptionAborts() {
    assertEquals("not today", Verdicts.thrownBy(Doomed.class, "assumption", ABORTED).getMessage());
  }

  @Test
  void aClassHasNoScheduler() {
    String message = Verdicts.thrownBy(Doomed.SharedScheduler.class, "test", FAILED).getMessage();
    assertTrue(message.contains("Take it in the test or in a @BeforeEach method"), message);
  }
}
