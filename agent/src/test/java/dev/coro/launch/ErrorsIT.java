package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Outcome;
import dev.coro.testing.Workspace;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The wording of the error for each thing that can be in the way of a wait. */
class ErrorsIT extends Workspace {
  private static final String PROGRAM =
      """
      import java.lang.reflect.Proxy;
      public class Main {
        static void rest() { nextFrame(); }
        static class Built { Built() { rest(); } }
        static class Loaded { static { rest(); } static void touch() {} }
        static void block() { synchronized (Main.class) { rest(); } }
        static synchronized void method() { rest(); }
        static void stream() { List.of(1).stream().forEach(one -> rest()); }
        static void reflect() throws Exception { Main.class.getDeclaredMethod("rest").invoke(null); }
        static void proxy() { ((Runnable) Proxy.newProxyInstance(null, new Class<?>[] {Runnable.class}, (p, m, a) -> { rest(); return null; })).run(); }
        static void callback() { new HashMap<>().computeIfAbsent(1, key -> { rest(); return key; }); }
        static void wrapper() { Collections.synchronizedList(List.of(1)).forEach(one -> rest()); }
        static void condition() { int[] asked = {0}; waitUntil(() -> { if (asked[0]++ > 0) rest(); return false; }); }
        static void locked() { synchronized (Main.class) { List.of(1).forEach(one -> rest()); } }
        static class Looped { Looped() { List.of(1).forEach(one -> rest()); } }
        static void report(String name, Throwable failure) {
          while (failure.getCause() != null) failure = failure.getCause();
          System.out.println(name + "=" + failure);
        }
        static void attempt(String name, Routine routine) {
          Scheduler scheduler = new Scheduler();
          scheduler.setErrorHandler((coroutine, failure) -> report(name, failure));
          scheduler.start(routine);
          scheduler.tick(0.1);
        }
        public static void main(String[] args) {
          attempt("constructor", () -> new Built());
          attempt("initializer", () -> Loaded.touch());
          attempt("block", Main::block);
          attempt("method", Main::method);
          attempt("stream", Main::stream);
          attempt("reflect", Main::reflect);
          attempt("proxy", Main::proxy);
          attempt("callback", Main::callback);
          attempt("wrapper", Main::wrapper);
          attempt("condition", Main::condition);
          attempt("ease", () -> during(9, t -> { if (t > 0) rest(); return t; }, t -> {}));
          attempt("locked", Main::locked);
          attempt("looped", () -> new Looped());
          attempt("generator", () -> Generator.of(out -> rest()).moveNext());
          attempt("execute", () -> { Scheduler other = new Scheduler(); other.setErrorHandler((c, e) -> report("execute", e)); other.execute(Main::rest); other.tick(0); });
          for (int i = 0; i < 3; i++) {
            try { rest(); } catch (CannotYieldException e) { report("outside", e); }
          }
        }
      }
      """;

  /** One launch serves all tests. */
  private static Outcome outcome;

  @BeforeEach
  void launchOnce() throws Exception {
    if (outcome == null) {
      outcome = java(AGENT, "-cp", compile("app", PROGRAM), "Main");
    }
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          constructor | Main$Built.<init>(Main.java:4) is a constructor | after construction
          initializer | Main$Loaded.<clinit>(Main.java:5) is a static initializer | a method that a coroutine calls
          block | Main.block(Main.java:6) holds a monitor | out of the synchronized block
          method | Main.method(Main.java:7) holds a monitor | out of the synchronized block or method
          stream | Main.stream(Main.java:8) runs a stream | for loop in place of the stream
          reflect | Main.reflect(Main.java:9) makes a reflective call | Call the method directly
          proxy | Main.proxy(Main.java:10) calls through a dynamic proxy | Call the real object
          callback | Main.callback(Main.java:11) calls JDK code that calls back | (java.util.HashMap.computeIfAbsent). Use a for loop
          wrapper | Main.wrapper(Main.java:12) calls JDK code that calls back | SynchronizedCollection.forEach). Use a for loop
          condition | (Main.java:13) is a condition | Wait in the coroutine itself
          ease | ) is a condition, a CustomWait or an Ease | Wait in the coroutine itself
          locked | Main.locked(Main.java:14) holds a monitor | out of the synchronized block
          looped | Main$Looped.<init>(Main.java:15) is a constructor | after construction
          generator | it is inside a generator | start(generator)
          execute | in a callback of the scheduler | scope().start(...)
          outside | it is outside any coroutine | scheduler.start(...)
          """)
  void namesTheFrameTheCauseAndTheFix(String name, String obstacle, String fix) {
    String error =
        outcome
            .out()
            .lines()
            .filter(line -> line.startsWith(name + "="))
            .findFirst()
            .orElse(outcome.toString());
    assertContains(
        error,
        name + "=dev.coro.CannotYieldException: Cannot wait in Main.rest(Main.java:3): ",
        obstacle,
        fix);
  }

  @Test
  void eachErrorIsAlsoLoggedOnce() {
    assertEquals(
        outcome
            .out()
            .lines()
            .map(line -> "[coro] " + line.split("Exception: ", 2)[1])
            .distinct()
            .toList(),
        outcome.err().lines().toList());
    assertEquals(16, warnings(outcome).size());
  }
}
