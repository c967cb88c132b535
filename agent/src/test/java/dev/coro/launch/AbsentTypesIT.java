package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Outcome;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Programs name classes that are not there when they run: Gone, and Orphan, which extends it. */
class AbsentTypesIT extends WovenWorkspace {
  private static final String CALLS =
      """
      public class Main extends lib.Base {
        PLAY
        interface Hook { default Orphan fire(Orphan o, long n) { if (n < 0) nextFrame(); return o; } }
        static boolean never;
        static int count(Gone[] all, int n) { if (never) nextFrame(); return n == 0 ? 0 : 1 + count(all, n - 1); }
        private Gone own(Gone gone) { if (never) nextFrame(); return gone; }
        static void present(Hook hook) { nextFrame(); }
        void walk() {
          Gone gone = own(null);
          Orphan orphan = new Hook() {}.fire(null, 1);
          Gone[] all = null;
          for (int i = 0; i < 2; i++) {
            System.out.println(i + " " + (5L + count(all, 300)) + " " + (super.guard(null) == null));
            present(null);
          }
          System.out.println(gone == null && orphan == null && all == null);
          try { Runnable unused = () -> own(gone); }
          catch (NoClassDefFoundError e) { System.out.println("no lambda, as in plain Java"); }
        }
        public static void main(String[] args) { play(new Main()::walk); }
      }
      """;

  private static final String BASE =
      """
      package lib;
      public class Base {
        protected Secret guard(Secret secret) { if (secret != null) nextFrame(); return secret; }
      }
      class Secret {}
      """;

  private static final String BY_NAME =
      """
      public class Main extends Lamp implements Far, Near {
        static final long WIDE = 1L << 40;
        void draw(Gone gone) {}
        private static void blink(double times) { nextFrame(); System.out.println("blink " + times); }
        void still() { System.out.println("still"); }
        protected void start() {
          startCoroutine("still"); startCoroutine("blink", 2); startCoroutine("dim", "x"); startCoroutine("glow");
          try { startCoroutine("draw", (Object) null); }
          catch (IllegalArgumentException e) { System.out.println(e.getMessage()); }
        }
        public static void main(String[] args) {
          Scheduler scheduler = new Scheduler();
          scheduler.add(new Main());
          for (int i = 0; i < 3; i++) scheduler.tick(1);
        }
      }
      class Lamp extends Behaviour {
        Orphan make() { return null; }
        void dim(String how) { nextFrame(); System.out.println("dim " + how); }
      }
      interface Far { default void glow() {} default void paint(Gone gone) {} }
      interface Near extends Far { default void glow() { nextFrame(); System.out.println("glow"); } }
      """;

  @Test
  void callsThatDoNotWaitAndNullLocalsWork() throws Exception {
    for (List<String> lines : inBothModes(CALLS, BASE)) {
      assertEquals(
          List.of("0 305 true", "1 305 true", "true", "no lambda, as in plain Java", "frames 2"),
          lines);
    }
  }

  @Test
  void methodsAreFoundByName() throws Exception {
    for (List<String> lines : inBothModes(BY_NAME)) {
      assertContains(lines.get(1), "fits draw(null)", "a class that cannot be loaded", "Gone");
      assertEquals("still", lines.get(0));
      assertEquals(List.of("blink 2.0", "dim x", "glow"), lines.subList(2, lines.size()));
    }
  }

  @Test
  void aWaitUnderSuchASignatureSaysSo() throws Exception {
    Path woven =
        weave(
            compile(
                "app",
                """
                public class Main {
                  PLAY
                  static void paint(Gone gone) { nextFrame(); }
                  public static void main(String[] args) { play(() -> paint(null)); }
                }
                class Gone {}
                """));
    Files.delete(woven.resolve("Gone.class"));
    for (Outcome outcome : List.of(withNoAgent(woven), java(AGENT, "-cp", woven, "Main"))) {
      assertContains(outcome.err(), "Main.paint(Main.java:3) has", "cannot be loaded", "Gone");
    }
  }

  /** Returns what a program prints under the agent, and when woven with all classes present. */
  private List<List<String>> inBothModes(String... sources)
      throws IOException, InterruptedException {
    Path app = compile("app", "class Gone {} class Orphan extends Gone {}");
    compile("app", against(app), sources);
    Path woven = weave(app);
    for (Path root : List.of(app, woven)) {
      Files.delete(root.resolve("Gone.class"));
      Files.deleteIfExists(root.resolve("lib/Secret.class"));
    }
    return List.of(java(AGENT, "-cp", app, "Main").quietLines(), withNoAgent(woven).quietLines());
  }
}
