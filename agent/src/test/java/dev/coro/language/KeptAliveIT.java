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
}
