package dev.coro.language.random;

import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.language.Comparison;
import dev.coro.language.Fixtures;
import dev.coro.testing.Jdk;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/**
 * Puts random programs through a {@link Comparison}. For a long run:
 *
 * <pre>
 * mvn verify -pl agent -am -Dit.test=RandomProgramsIT -Dfailsafe.failIfNoSpecifiedTests=false \
 *     -Dcoro.programs=5000 -Dcoro.seed=1000
 * </pre>
 *
 * The sources of the last batch stay in {@code target/language}.
 */
class RandomProgramsIT {
  private static final int BATCH = 500;
  private static final long FIRST_SEED = Long.getLong("coro.seed", 0);

  private interface Compiler {
    Path compile(Path out, List<Path> sources) throws Exception;
  }

  private interface Way {
    List<Comparison> run(Path classes, List<String> programs) throws Exception;
  }

  @Test
  void programsAgreeAcrossSavesAndRewinds() throws Exception {
    compare("javac", Jdk::compile, Comparison::runWithSaves);
  }

  @Test
  void programsFromJavacAgree() throws Exception {
    compare("javac", Jdk::compile, RandomProgramsIT::underTheAgent);
  }

  @Test
  void programsAgreeWhenLinked() throws Exception {
    compare("javac", Jdk::compile, Comparison::runLinked);
  }

  @Test
  @Tag("full")
  void programsFromEcjAgree() throws Exception {
    compare("ecj", Fixtures::compileWithEcj, RandomProgramsIT::underTheAgent);
  }

  private static List<Comparison> underTheAgent(Path classes, List<String> programs)
      throws Exception {
    return Comparison.run(classes, programs, Comparison.QUICK);
  }

  private static void compare(String name, Compiler compiler, Way way) throws Exception {
    int count = Integer.getInteger("coro.programs", 60);
    int agreed = 0;
    for (int done = 0; done < count; done += BATCH) {
      Path folder = Fixtures.folder("random-" + name);
      List<String> programs = new ArrayList<>();
      List<Path> sources = Comparison.harness();
      for (long i = done; i < Math.min(done + BATCH, count); i++) {
        long seed = FIRST_SEED + i;
        programs.add("P" + seed);
        sources.add(
            Files.writeString(
                folder.resolve("P" + seed + ".java"),
                RandomProgram.source(seed, name.equals("javac"))));
      }
      Path classes = compiler.compile(folder.resolve("classes"), sources);
      for (Comparison program : way.run(classes, programs)) {
        // Compilers have bugs too, mostly with a try in a switch expression.
        if (!program.plain().toString().contains("!java.lang.VerifyError")) {
          program.assertEqual();
          agreed++;
        }
      }
      System.out.printf("%d of %d programs from %s agree%n", agreed, done + programs.size(), name);
    }
    assertTrue(agreed >= 0.9 * count, "the JVM refuses too many programs even with no agent");
  }
}
