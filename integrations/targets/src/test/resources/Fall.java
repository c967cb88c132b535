import dev.coro.*;
import java.util.*;

/** Prints the lines of its own calls in the trace of an exception that follows a wait. */
public class Fall {
  static void cellar() {
    Coroutines.nextFrame(); throw new IllegalStateException();
  }

  static void floor() {
    cellar();
  }

  static void roof() {
    floor();
  }

  public static void main(String[] arguments) {
    Scheduler scheduler = new Scheduler();
    scheduler.setErrorHandler((coroutine, failure) -> System.out.println(
        Arrays.stream(failure.getStackTrace())
            .filter(place -> place.getClassName().equals("Fall") && !place.getMethodName().equals("main"))
            .map(StackTraceElement::getLineNumber)
            .toList()));
    scheduler.start(Fall::roof);
    scheduler.tick(1);
  }
}
