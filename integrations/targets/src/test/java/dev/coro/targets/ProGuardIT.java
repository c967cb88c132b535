package dev.coro.targets;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.api.condition.JRE;
import org.junit.jupiter.api.io.TempDir;
import proguard.Configuration;
import proguard.ConfigurationParser;
import proguard.ProGuard;

/** Shrinks and obfuscates linked programs, with no rule but one for their main method. */
@EnabledForJreRange(
    max = JRE.JAVA_23,
    disabledReason = "ProGuard reads jmods, which a later JDK may lack")
class ProGuardIT {
  @TempDir Path folder;

  @Test
  void anOptimizedProgramPrintsWhatItDoesUnderTheAgent() throws Exception {
    Program tour = Program.compile("Tour", folder);
    assertEquals(tour.runUnderTheAgent(), tour.run(obfuscate(tour, "")));
  }

  @Test
  void aTraceKeepsItsWaitingCallers() throws Exception {
    Program fall = Program.compile("Fall", folder);
    Path jar = obfuscate(fall, "-dontoptimize -keepattributes LineNumberTable,SourceFile");
    assertEquals(List.of("[7, 11, 15]"), fall.run(jar));
  }

  private Path obfuscate(Program program, String options) throws Exception {
    program.link();
    String rules =
        """
        -injars linked.jar -outjars shipped.jar -dontnote
        -libraryjars <java.home>/jmods/java.base.jmod(!**.jar;!module-info.class)
        -keep class %s { public static void main(java.lang.String[]); } %s
        """
            .formatted(program.main(), options);
    Configuration configuration = new Configuration();
    try (ConfigurationParser parser =
        new ConfigurationParser(rules, "rules", folder.toFile(), System.getProperties())) {
      parser.parse(configuration);
    }
    new ProGuard(configuration).execute();
    Path jar = folder.resolve("shipped.jar");
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      assertNull(zip.getEntry("dev/coro/Scheduler.class"), "the runtime has kept its names");
    }
    return jar;
  }
}
