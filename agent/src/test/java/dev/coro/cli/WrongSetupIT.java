package dev.coro.cli;

import static dev.coro.testing.Jdk.RUNTIME_JAR;
import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.internal.frame.Contract;
import dev.coro.testing.Commands;
import dev.coro.testing.Outcome;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** What woven classes say when something around them does not fit. */
class WrongSetupIT extends Commands {
  @Test
  void anUnwovenRuntime() throws Exception {
    Path out = weave(compile("in", MAIN, GAME), "out");
    Outcome outcome = java("-cp", path(RUNTIME_JAR, out), "Main");
    assertEquals(1, outcome.exit());
    assertContains(outcome.err(), "Use coro-agent.jar in place of coro-runtime.jar");
  }

  @Test
  void aRuntimeThatIsTooOld() throws Exception {
    Path out = weave(compile("in", MAIN, GAME), "out");
    for (Map.Entry<String, byte[]> file : files(out).entrySet()) {
      Files.write(out.resolve(file.getKey()), forNextVersion(file.getValue()));
    }
    Outcome outcome = play(out);
    assertEquals(1, outcome.exit());
    assertContains(
        outcome.err(),
        "Main was woven for version " + (Contract.VERSION + 1),
        "knows only version " + Contract.VERSION);
  }

  @Test
  void anUnwovenClassInTheMiddle() throws Exception {
    Path library =
        compile("library", "class Library { static void run(Runnable work) { work.run(); } }");
    Path in =
        compile(
            "in",
            against(library),
            MAIN,
            "class Game { static void play() { Library.run(() -> nextFrame()); } }");
    assertContains(coro("weave", in, at("out"), "-cp", library).err(), "through Library.run in ");
    assertContains(
        play(at("out"), library).err(),
        "Library.run(Library.java:1) is in a class that was not woven for this wait",
        "Weave it together with the code that waits");
  }

  /** Stamps a woven class as the next version of the contract would. */
  private static byte[] forNextVersion(byte[] bytes) {
    ClassNode node = new ClassNode();
    new ClassReader(bytes).accept(node, 0);
    for (MethodNode method : node.methods) {
      if (method.name.startsWith(Contract.MARKER)) {
        method.name = Contract.MARKER + (Contract.VERSION + 1);
      }
      for (AbstractInsnNode instruction : method.instructions) {
        if (instruction instanceof InvokeDynamicInsnNode site
            && site.bsm.getOwner().startsWith("dev/coro/")) {
          site.bsmArgs[0] = Contract.VERSION + 1;
        }
      }
    }
    ClassWriter writer = new ClassWriter(0);
    node.accept(writer);
    return writer.toByteArray();
  }
}
