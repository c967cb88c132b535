package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.testing.Workspace;
import java.util.List;
import org.junit.jupiter.api.Test;

/** The agent's work for classes that come one at a time, counted in the bytes that it allocates. */
class GrowthIT extends Workspace {
  /** Defines copies of one class, whose methods all have the same names, and wait. */
  private static final String PROGRAM =
      """
      import java.nio.charset.StandardCharsets;
      import java.nio.file.*;
      public class Main extends ClassLoader {
        static long work(int count) throws Exception {
          var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
          String model = Files.readString(Path.of("model/Script00000.class"), StandardCharsets.ISO_8859_1);
          Main loader = new Main();
          long before = threads.getCurrentThreadAllocatedBytes();
          for (int i = 0; i < count; i++) {
            byte[] bytes = model.replace("Script00000", "Script" + (10000 + i)).getBytes(StandardCharsets.ISO_8859_1);
            loader.defineClass("Script" + (10000 + i), bytes, 0, bytes.length);
          }
          return threads.getCurrentThreadAllocatedBytes() - before;
        }
        public static void main(String[] args) throws Exception {
          work(10);
          System.out.println(work(1000) / (double) work(100));
        }
      }
      """;

  @Test
  void tenTimesTheClassesAreTenTimesTheWork() throws Exception {
    compile(
        "model",
        "public class Script00000 implements Routine { void rest() { nextFrame(); } public void run() { rest(); } }");
    List<String> lines = java(AGENT, "-cp", compile("app", PROGRAM), "Main").quietLines();
    assertTrue(Double.parseDouble(lines.get(0)) < 12, lines.get(0));
  }
}
