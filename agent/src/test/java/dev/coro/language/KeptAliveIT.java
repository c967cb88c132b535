package dev.coro.language;

import static dev.coro.testing.Jdk.AGENT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Workspace;
import java.util.List;
import org.junit.jupiter.api.Test;

/** What a waiting call keeps alive. It needs a JVM of its own, since the tests mention saves. */
class KeptAliveIT extends Workspace {
  private static final String PROGRAM =
      """
      import java.lang.ref.WeakReference;
      public class Main {
        static final Map<String, WeakReference<int[]>> watched = new TreeMap<>();
        static int[] watch(String name) { int[] value = new int[1]; watched.put(name, new WeakReference<>(value)); return value; }
        static int lengths(int[] first, int[] second) { return first.length + second.length; }
        static int[] slowly(int[] value) { nextFrame(); return value; }
        static int holdAndDrop() {
          int[] live = watch("live"), dead = watch("dead"), soonDead = watch("soonDead"), inCatch = watch("inCatch");
          int sum = dead.length;
          nextFrame();
          sum += soonDead.length;
          try {
            sum += lengths(watch("pending"), slowly(watch("argument")));
          } catch (IllegalStateException e) {
            sum += inCatch.length;
          }
          nextFrame();
          return sum + live.length;
        }
        public static void main(String[] args) {
          Scheduler scheduler = new Scheduler();
          Coroutine<Integer> sum = scheduler.startValue(Main::holdAndDrop);
          for (int frame = 0; frame < 4; frame++) {
            System.gc();
            System.out.println(watched.keySet().stream().filter(name -> !watched.get(name).refersTo(null)).toList());
            scheduler.tick(1);
          }
          System.out.println(sum.result());
        }
      }
      """;

  private static final String AWAITS =
      """
      import java.lang.ref.WeakReference;
      import java.lang.reflect.Proxy;
      import java.util.concurrent.CompletableFuture;
      import java.util.concurrent.CompletionStage;
      public class Main {
        static final CompletableFuture<String> shutdown = new CompletableFuture<>();
        static WeakReference<int[]> levelOfDroppedScheduler() {
          int[] level = new int[1];
          new Scheduler().start(() -> { await(shutdown); level[0]++; });
          return new WeakReference<>(level);
        }
        static CompletionStage<?> viewThatNobodyKeeps() {
          return (CompletionStage<?>) Proxy.newProxyInstance(Main.class.getClassLoader(),
              new Class<?>[] {CompletionStage.class}, (self, method, arguments) -> method.invoke(shutdown, arguments));
        }
        public static void main(String[] args) {
          WeakReference<int[]> level = levelOfDroppedScheduler();
          Scheduler scheduler = new Scheduler();
          scheduler.start(() -> System.out.println("view: " + await(viewThatNobodyKeeps())));
          for (int frame = 0; frame < 3; frame++) {
            System.gc();
            scheduler.start(() -> await(new CompletableFuture<String>()));
            scheduler.tick(1);
          }
          System.out.println("level collected: " + level.refersTo(null));
          shutdown.complete("done");
          scheduler.tick(1);
        }
      }
      """;

  @Test
  void onlyWhatMayStillBeRead() throws Exception {
    assertEquals(
        List.of(
            "[inCatch, live, soonDead]", "[argument, inCatch, live, pending]", "[live]", "[]", "5"),
        java(AGENT, "-cp", compile("app", PROGRAM), "Main").quietLines());
  }

  @Test
  void inAProgramThatSavesEachLocalInScope() throws Exception {
    String locals = "[dead, inCatch, live, soonDead]";
    assertEquals(
        List.of(locals, "[argument, dead, inCatch, live, pending, soonDead]", locals, "[]", "5"),
        java(AGENT + "=saves", "-cp", compile("app", PROGRAM), "Main").quietLines());
  }

  @Test
  void aFutureWakesALiveSchedulerAndDoesNotKeepADroppedOne() throws Exception {
    assertEquals(
        List.of("level collected: true", "view: done"),
        java(AGENT, "-cp", compile("app", AWAITS), "Main").quietLines());
  }
}
