package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Outcome;
import dev.coro.testing.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** JaCoCo, an agent that retransforms, and a program's own ASM. */
class OtherToolsIT extends Workspace {
  private static final String JACOCO = "-javaagent:" + tool("org.jacoco.agent") + "=includes=Main*";

  private static final String COVERED =
      """
      public class Main {
        PLAY
        interface Gate { default int pass(int n) { nextFrame(); return n; } }
        static void walk(boolean far) {
          int steps = new Gate() {}.pass(1);
          nextFrame();
          if (far) {
            steps += 10;
            nextFrame();
          }
          System.out.println("steps " + steps);
        }
        public static void main(String[] args) { play(() -> walk(false)); }
      }
      """;

  @Test
  void jacocoFirstCoversLinesThatRanOnlyInCoroutines() throws Exception {
    Path app = compile("app", COVERED);
    assertEquals(
        List.of("steps 1", "frames 2"), java(JACOCO, AGENT, "-cp", app, "Main").quietLines());
    java(
            "-jar",
            tool("org.jacoco.cli"),
            "report",
            "jacoco.exec",
            "--classfiles",
            app,
            "--xml",
            "report.xml")
        .quietLines();
    String report = Files.readString(folder.resolve("report.xml"));
    for (int ran : new int[] {3, 5, 6, 7, 11}) {
      assertContains(report, "<line nr=\"" + ran + "\" mi=\"0\"");
    }
    assertContains(report, "<line nr=\"8\" mi=\"1\" ci=\"0\"", "<line nr=\"9\" mi=\"1\" ci=\"0\"");
  }

  @Test
  void jacocoSecondGetsAWarningForEachClassThatWaits() throws Exception {
    Outcome outcome = java(AGENT, JACOCO, "-cp", compile("app", COVERED), "Main");
    assertPrinted(outcome, "steps 1", "frames 2");
    assertEquals(2, outcome.err().lines().count(), outcome.err());
    assertContains(
        outcome.err(),
        "JaCoCo's agent comes after coro's",
        "for Main.",
        "for Main$Gate.",
        "Put its -javaagent first");
  }

  @Test
  void aRetransformKeepsTheTwinsAndGetsOneWarning() throws Exception {
    Path app =
        compile(
            "app",
            against(tool("byte-buddy")),
            """
            import java.lang.instrument.Instrumentation;
            import net.bytebuddy.agent.builder.AgentBuilder;
            import net.bytebuddy.asm.Advice;
            import static net.bytebuddy.matcher.ElementMatchers.*;
            public class Tracer {
              static Instrumentation instrumentation;
              public static void premain(String options, Instrumentation given) { instrumentation = given; }
              @Advice.OnMethodEnter static void enter() { System.out.println("traced"); }
              static void trace() {
                new AgentBuilder.Default().disableClassFormatChanges()
                    .with(AgentBuilder.RedefinitionStrategy.RETRANSFORMATION)
                    .type(named("Main"))
                    .transform((type, a, b, c, d) -> type.visit(Advice.to(Tracer.class).on(named("work"))))
                    .installOn(instrumentation);
              }
            }
            """,
            """
            public class Main {
              PLAY
              static void work(boolean wait) { if (wait) nextFrame(); }
              public static void main(String[] args) throws Exception {
                play(() -> { work(true); Tracer.trace(); work(true); });
                Tracer.instrumentation.retransformClasses(Main.class);
                work(false);
              }
            }
            """);
    Path tracer = jar("tracer.jar", "Premain-Class: Tracer\nCan-Retransform-Classes: true");
    Outcome outcome =
        java("-javaagent:" + tracer, AGENT, "-cp", path(app, tool("byte-buddy")), "Main");
    assertPrinted(outcome, "frames 2", "traced");
    assertEquals(1, warnings(outcome).size(), outcome.err());
    assertContains(outcome.err(), "Another agent has retransformed Main", "exclude=Main");
  }

  @Test
  void aLibraryForJava5IsNamedWithItsVersion() throws Exception {
    String program =
        """
        import org.objectweb.asm.*;
        public class Main {
          PLAY
          public static void main(String[] args) {
            play(() -> new ClassReader("Main").accept(new ClassVisitor(Opcodes.ASM9) {
              public void visitEnd() { nextFrame(); }
            }, 0));
          }
        }
        """;
    Path app = compile("app", against(tool("asm")), program);
    assertContains(
        java(AGENT, "-cp", path(app, tool("asm")), "Main").err(),
        "ClassReader.accept(ClassReader.java:",
        "no stack maps, which cannot be rewritten (version 49). Use a build of it for Java 7");
  }

  @Test
  void aProgramKeepsItsOwnAsm() throws Exception {
    Path app =
        compile(
            "app",
            against(tool("asm")),
            """
            import org.objectweb.asm.*;
            public class Main {
              PLAY
              public static void main(String[] args) {
                play(() -> {
                  ClassReader reader = new ClassReader("Main");
                  nextFrame();
                  System.out.println(reader.getClassName());
                  System.out.println(ClassReader.class.getPackage().getImplementationVersion());
                });
              }
            }
            """);
    assertEquals(
        List.of("Main", "9.2", "frames 1"),
        java(AGENT, "-cp", path(AGENT_JAR, app, tool("asm")), "Main").quietLines());
  }
}
