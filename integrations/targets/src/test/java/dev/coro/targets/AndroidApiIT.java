package dev.coro.targets;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.testing.Jdk;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.codehaus.mojo.animal_sniffer.ClassListBuilder;
import org.codehaus.mojo.animal_sniffer.SignatureChecker;
import org.codehaus.mojo.animal_sniffer.logging.PrintWriterLogger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Checks a linked program, with all of its runtime, against what API 26 has or D8 supplies. */
class AndroidApiIT {
  @TempDir Path folder;

  @Test
  void aLinkedProgramUsesNothingElse() throws Exception {
    assertEquals("", missing(Program.compile("Tour", folder).link("--for", "android")));
  }

  @Test
  void theCheckFindsWhatTheUnlinkedRuntimeUses() throws Exception {
    assertTrue(missing(Jdk.RUNTIME_JAR).contains("StackWalker"));
  }

  private static String missing(Path jar) throws Exception {
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    PrintWriterLogger log = new PrintWriterLogger(new PrintStream(errors, true, UTF_8));
    ClassListBuilder own = new ClassListBuilder(log);
    own.process(jar.toFile());
    own.getPackages().add("java.lang.Record"); // D8 turns records into classes
    Path signatures = Program.MODULE.resolve("target/gummy-bears-api-26.signature");
    try (InputStream api = Files.newInputStream(signatures)) {
      SignatureChecker checker = new SignatureChecker(api, own.getPackages(), log);
      checker.setSourcePath(List.of());
      checker.process(jar.toFile());
    }
    return errors.toString(UTF_8);
  }
}
