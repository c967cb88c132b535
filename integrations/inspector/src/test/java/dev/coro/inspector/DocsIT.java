package dev.coro.inspector;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** The samples in docs/debugging.md. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DocsIT {

  private static final Path ROOT = Path.of(System.getProperty("coro.root"));
  private static final String AGENT = ROOT.resolve("agent/target/coro-agent.jar").toString();

  @Test
  void theSamplePrintsWhatThePageSaysAndExitsWithItsInspectorOpen(@TempDir Path folder)
      throws Exception {
    String page = Files.readString(ROOT.resolve("docs/debugging.md")).replace("\r\n", "\n");
    Path source = Files.writeString(folder.resolve("Watch.java"), block(page, "java"));
    String classPath = classPath(folder);
    compile(source, classPath);

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(java, "-javaagent:" + AGENT, "-cp", classPath, "Watch", "0.1")
            .redirectOutput(folder.resolve("out").toFile())
            .redirectError(folder.resolve("err").toFile())
            .start();
    try {
      assertEquals(0, process.waitFor(), Files.readString(folder.resolve("err")));
    } finally {
      process.destroyForcibly();
    }
    assertEquals(
        block(page, "text").replace("60.00 s", "0.10 s").replace("60.0", "0.1"),
        Files.readString(folder.resolve("out")));
    assertTrue(Files.readString(folder.resolve("err")).contains("coro inspector: http://"));
  }

  @Test
  void theOtherSamplesCompile(@TempDir Path folder) throws Exception {
    String page = Files.readString(ROOT.resolve("docs/debugging.md")).replace("\r\n", "\n");
    String statements =
        block(page.substring(page.indexOf("## Who is slow?")), "java")
            + block(page.substring(page.indexOf("## What just happened?")), "java");
    Path source =
        Files.writeString(
            folder.resolve("Sample.java"),
            """
            import dev.coro.inspector.*;
            class Sample {
              void run(dev.coro.Scheduler scheduler, dev.coro.save.Saves saves, Object world) { %s }
            }
            """
                .formatted(statements));
    compile(source, classPath(folder));
  }

  private static String classPath(Path folder) throws Exception {
    Path inspector =
        Path.of(Inspector.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    return String.join(File.pathSeparator, AGENT, inspector.toString(), folder.toString());
  }

  private static void compile(Path source, String classPath) {
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, "-g", "-cp", classPath, source.toString()));
  }

  private static String block(String page, String language) {
    Matcher block = Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL).matcher(page);
    assertTrue(block.find(), language);
    return block.group(1);
  }
}
