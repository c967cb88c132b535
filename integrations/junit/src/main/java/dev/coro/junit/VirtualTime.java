package dev.coro.junit;

import dev.coro.junit.internal.VirtualTimeExtension;
import java.lang.annotation.Documented;
import java.lang.annotation.ElementType;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs a test method, or each one of a class, as a coroutine on a scheduler of its own that ticks
 * as fast as it can. The test's {@code @BeforeEach} and {@code @AfterEach} methods are coroutines
 * on the same scheduler, and any of them can take the {@link dev.coro.Scheduler} as a parameter.
 * Parameterized and repeated tests count; dynamic tests do not.
 *
 * <p>The test fails at the first failure that reaches the scheduler's error handler, from whichever
 * coroutine or behaviour. A test that expects one awaits the coroutine, or sets its own handler.
 * What is still live after the last {@code @AfterEach} is stopped, and a failure in its clean-up
 * fails the test too.
 *
 * <p>A {@link dev.coro.CannotYieldException} on the test's thread fails the test even if it is
 * caught, as by {@code assertThrows(IllegalStateException.class, ...)}, unless the test's code asks
 * for that very type by name.
 *
 * <p>Frames do not wait for other threads: {@code join} a real future rather than await it. The
 * methods are not called by reflection, so an {@code InvocationInterceptor} that is registered
 * after this annotation does not see them. The nearest annotation gives the settings.
 */
@Documented
@Inherited
@Retention(RetentionPolicy.RUNTIME)
@Target({ElementType.TYPE, ElementType.METHOD})
@ExtendWith(VirtualTimeExtension.class)
public @interface VirtualTime {
  /** Returns how many frames make a second: finite and greater than 0. */
  double framesPerSecond() default 60;

  /**
   * Returns after how many frames a method that has not ended fails, with the scheduler's dump in
   * the message. The default is a little over four and a half hours at 60 frames a second.
   */
  long maxFrames() default 1_000_000;
}
