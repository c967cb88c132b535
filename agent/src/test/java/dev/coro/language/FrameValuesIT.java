package dev.coro.language;

import static dev.coro.Coroutines.nextFrame;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertInstanceOf;
import static org.junit.jupiter.api.Assertions.assertThrows;

import dev.coro.Coroutine;
import dev.coro.Scheduler;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.Traces;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import org.junit.jupiter.api.Test;

/** A saved call can be given the values of another. */
class FrameValuesIT {
  private final Scheduler scheduler = new Scheduler();

  private static String plain(int i, long j, float f, double d, String text, int[] array) {
    nextFrame();
    return i + " " + j + " " + f + " " + d + " " + text + " " + Arrays.toString(array);
  }

  /** The two classes have only an inaccessible superclass in common. */
  @SuppressWarnings("JdkObsolete")
  private static String inaccessible(int n, String other) {
    var text = n > 1 ? new StringBuilder("builder") : new StringBuffer("buffer");
    nextFrame();
    return n + " " + ((Object) text) + " " + other;
  }

  @Test
  void valuesOfAllKinds() throws Exception {
    Coroutine<String> from = scheduler.startValue(() -> plain(1, 2, 3, 4, null, new int[] {5}));
    Coroutine<String> to = scheduler.startValue(() -> plain(0, 0, 0, 0, "old", null));
    call("write", to, call("read", from, new Object[6]));
    scheduler.tick(1);
    assertEquals("1 2 3.0 4.0 null [5]", to.result());
  }

  @Test
  void aValueOfATypeThatTheMethodMayNotName() throws Exception {
    Coroutine<String> from = scheduler.startValue(() -> inaccessible(2, null));
    Coroutine<String> to = scheduler.startValue(() -> inaccessible(1, "old"));
    assertEquals(
        "Ljava/lang/AbstractStringBuilder;", top(to).layout().variables().get(2).descriptor());
    call("write", to, call("read", from, new Object[3]));
    scheduler.tick(1);
    assertEquals("2 builder null", to.result());
  }

  @Test
  void aValueOfTheWrongType() {
    Coroutine<String> to = scheduler.startValue(() -> plain(0, 0, 0, 0, "old", null));
    Object[] values = {1L, 2L, 3f, 4d, "", null};
    Exception e = assertThrows(InvocationTargetException.class, () -> call("write", to, values));
    assertInstanceOf(ClassCastException.class, e.getCause());
  }

  private static Object[] call(String name, Coroutine<?> coroutine, Object[] values)
      throws ReflectiveOperationException {
    Method method = Frame.class.getDeclaredMethod(name, Object[].class);
    method.setAccessible(true);
    method.invoke(top(coroutine), (Object) values);
    return values;
  }

  private static Frame top(Coroutine<?> coroutine) {
    return Traces.frames(coroutine, 1).get(0);
  }
}
