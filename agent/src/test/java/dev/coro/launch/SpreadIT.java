package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Jdk;
import dev.coro.testing.Outcome;
import dev.coro.testing.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** How far twins spread through the JDK's interfaces into a library that does not know coro. */
class SpreadIT extends Workspace {
  private static final String LIBRARY =
      """
      package lib;
      public class Lib {
        public static class Runs { public static void of(Runnable work) { work.run(); } }
        public static class Lazy implements Iterator<String> {
          public Runnable work = () -> {};
          public boolean hasNext() { return true; }
          public String next() { work.run(); return "lazy"; }
          public String toString() { work.run(); return "lazy"; }
        }
        public static class Reads { public static Object of(Iterator<?> all) { return all.next(); } }
        public static class Prints { public static String of(Object any) { return any.toString(); } }
      }
      """;

  private Outcome run(String members, String script) throws Exception {
    Path lib = folder.resolve("lib");
    // Without the imports that the workspace would add, so that it does not mention coro.
    Jdk.compile(
        lib, List.of(write("Lib.java", LIBRARY.replace("Iterator<", "java.util.Iterator<"))));
    Path app =
        compile(
            "app",
            against(lib),
            "import lib.Lib.*; public class Main { PLAY "
                + members
                + " public static void main(String[] args) { play(() -> { "
                + script
                + " }); } }");
    return java(AGENT + "=dump=out", "-cp", path(app, lib), "Main");
  }

  @Test
  void aWaitingRunnableReachesItsCallersButNotThoseOfNextOrToString() throws Exception {
    String script = "Runs.of(() -> nextFrame()); Reads.of(new Lazy()); Prints.of(new Lazy());";
    assertEquals(List.of("frames 1"), run("", script).quietLines());
    assertEquals(List.of("Lib$Lazy.class", "Lib$Runs.class"), filesIn(folder.resolve("out/lib")));
  }

  @Test
  void nextAndToStringWaitWhereAnImplementationReallyDoes() throws Exception {
    String slow =
        """
        static class Slow implements Iterator<String> {
          public boolean hasNext() { return true; }
          public String next() { nextFrame(); return "next"; }
          public String toString() { nextFrame(); return "text"; }
        }
        """;
    String script = "System.out.println(Reads.of(new Slow()) + Prints.of(new Slow()));";
    assertEquals(List.of("nexttext", "frames 2"), run(slow, script).quietLines());
  }

  @Test
  void aWaitBeyondTheSpreadGetsTheError() throws Exception {
    String script = "Lazy lazy = new Lazy(); lazy.work = () -> nextFrame(); Reads.of(lazy);";
    assertContains(
        run("", script).err(),
        "CannotYieldException",
        "lib.Lib$Reads.of(Lib.java:10) makes a call that was not known to lead to a wait",
        "an interface of your own");
  }
}
