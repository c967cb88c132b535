package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Outcome;
import dev.coro.testing.Workspace;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/**
 * An agent that changes a method as its class loads takes effect in coroutines, or is warned of.
 */
class LaterTransformersIT extends Workspace {
  /** Its options are the method to trace, and whether its transformer can retransform. */
  private static final String TRACER =
      """
      import java.lang.instrument.*;
      import org.objectweb.asm.*;
      public class Tracer implements ClassFileTransformer {
        static String traced;
        public static void premain(String options, Instrumentation instrumentation) {
          traced = options.split(",")[0];
          instrumentation.addTransformer(new Tracer(), options.endsWith("true"));
        }
        public static void enter() { System.out.println("traced"); }
        public byte[] transform(ClassLoader loader, String name, Class<?> old, java.security.ProtectionDomain domain, byte[] bytes) {
          if (!"Main".equals(name)) return null;
          ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
          new ClassReader(bytes).accept(new ClassVisitor(Opcodes.ASM9, writer) {
            public MethodVisitor visitMethod(int access, String method, String type, String signature, String[] thrown) {
              MethodVisitor next = super.visitMethod(access, method, type, signature, thrown);
              return !(method + type).equals(traced + "()V") ? next : new MethodVisitor(api, next) {
                public void visitCode() {
                  super.visitCode();
                  visitMethodInsn(Opcodes.INVOKESTATIC, "Tracer", "enter", "()V", false);
                }
              };
            }
          }, 0);
          return writer.toByteArray();
        }
      }
      """;

  private static final String MAIN =
      """
      public class Main {
        PLAY
        static void plain() {}
        static void rest() { plain(); nextFrame(); }
        public static void main(String[] args) { play(Main::rest); }
      }
      """;

  @ParameterizedTest(name = "coro {0}, tracing {1}, retransforming {2}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          last | rest | false |
          first | plain | false |
          first | rest | false | has changed Main after coro wove it. Coroutines run copies of rest,
          last | rest | true | has changed Main after coro wove it. Coroutines run copies of rest,
          first | rest | true | The agent Tracer runs after coro's, which cannot see whether it changes Main
          """)
  void takesEffectOrIsWarnedOf(String order, String method, boolean retransforms, String warning)
      throws Exception {
    Path app =
        compile(
            "app", List.of("--release", "17", "-cp", path(AGENT_JAR, tool("asm"))), TRACER, MAIN);
    Path jar = jar("tracer.jar", "Premain-Class: Tracer\nCan-Retransform-Classes: " + retransforms);
    String tracer = "-javaagent:" + jar + "=" + method + "," + retransforms;
    boolean first = order.equals("first");
    Outcome outcome =
        java(first ? AGENT : tracer, first ? tracer : AGENT, "-cp", path(app, tool("asm")), "Main");
    if (warning == null) {
      assertEquals(List.of("traced", "frames 1"), outcome.quietLines());
    } else {
      assertPrinted(outcome, "frames 1");
      assertEquals(1, warnings(outcome).size(), outcome.err());
      assertContains(outcome.err(), warning);
    }
  }
}
