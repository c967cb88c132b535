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

/** The sample in docs/debugging.md, as a program of its own. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class DocsIT {

  private static final Path ROOT = Path.of(System.getProperty("coro.root"));

  @Test
  void theSamplePrintsWhatThePageSaysAndExitsWithItsInspectorOpen(@TempDir Path folder)
      throws Exception {
    String page = Files.readString(ROOT.resolve("docs/debugging.md")).replace("\r\n", "\n");
    Path source = Files.writeString(folder.resolve("Watch.java"), block(page, "java"));
    String agent = ROOT.resolve("agent/target/coro-agent.jar").toString();
    Path inspector =
        Path.of(Inspector.class.getProtectionDomain().getCodeSource().getLocation().toURI());
    String classPath =
        String.join(File.pathSeparator, agent, inspector.toString(), folder.toString());
    assertEquals(
        0,
        ToolProvider.getSystemJavaCompiler()
            .run(null, null, null, "-g", "-cp", classPath, source.toString()));

    String java = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    Process process =
        new ProcessBuilder(java, "-javaagent:" + agent, "-cp", classPath, "Watch", "0.1")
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

  private static String block(String page, String language) {
    Matcher block = Pattern.compile("```" + language + "\n(.*?)```", Pattern.DOTALL).matcher(page);
    assertTrue(block.find(), language);
    return block.group(1);
  }
}
