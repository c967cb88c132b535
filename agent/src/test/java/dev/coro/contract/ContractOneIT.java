package dev.coro.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.language.Fixtures;
import dev.coro.testing.Jdk;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * Runs classes as release 0.1.0 wove them. They are kept as ASMifier's output, beside the sources
 * that they came from, and must never be made again with a later weaver.
 */
class ContractOneIT {
  private static final Path FIXTURE = Jdk.ROOT.resolve("agent/src/test/resources/contract1");
  private static final List<String> OUTPUT =
      List.of(
          "true",
          "1099511627778",
          "300",
          "true",
          "calls",
          "3",
          "mail",
          "0",
          "[3]",
          "true",
          "true",
          "10");
  private static final List<String> WOVEN_AGAIN =
      List.of("true", "1099511627778", "300", "true", "calls", "3", "mail", "0", "[3]", "12");

  @TempDir static Path folder;
  private static Path classes;

  @BeforeAll
  static void assemble() throws Exception {
    Path dumps =
        Jdk.compile(
            folder.resolve("dumps"),
            Fixtures.files(FIXTURE.resolve("woven"), ".java"),
            "-cp",
            Jdk.locationOf(ClassReader.class).toString());
    classes = folder.resolve("classes");
    URL[] urls = {dumps.toUri().toURL()};
    try (URLClassLoader loader = new URLClassLoader(urls, ContractOneIT.class.getClassLoader())) {
      for (Path dump : Fixtures.files(dumps, ".class")) {
        String name = dump.getFileName().toString().replace(".class", "");
        byte[] bytes = (byte[]) loader.loadClass(name).getMethod("dump").invoke(null);
        Path file = classes.resolve(new ClassReader(bytes).getClassName() + ".class");
        Files.createDirectories(file.getParent());
        Files.write(file, bytes);
      }
    }
  }

  @Test
  void runWithNoAgent() throws Exception {
    String path = Jdk.path(classes, Jdk.AGENT_JAR);
    assertEquals(OUTPUT, Jdk.java(folder, "-cp", path, "Released").out().lines().toList());
  }

  /** The agent weaves them again, and so finds that the two refused methods can wait. */
  @Test
  void runUnderTheAgent() throws Exception {
    assertEquals(WOVEN_AGAIN, Jdk.java(folder, Jdk.AGENT, "-cp", classes, "Released").quietLines());
  }

  @Test
  void runAsUnderTheAgentOnceLinked() throws Exception {
    Jdk.java(folder, "-jar", Jdk.AGENT_JAR, "link", classes, "linked.jar").quietLines();
    assertEquals(WOVEN_AGAIN, Jdk.java(folder, "-cp", "linked.jar", "Released").quietLines());
  }

  @Test
  void cannotBeSavedUntilTheyAreWovenAgain() throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Saver.java"),
            """
        public class Saver {
          public static void main(String[] arguments) {
            dev.coro.Scheduler scheduler = new dev.coro.Scheduler();
            scheduler.start(() -> Released.down(1));
            dev.coro.save.Saves.builder().allow("Saver", "Released").build().save(scheduler, null);
          }
        }
        """);
    Path saver =
        Jdk.compile(
            folder.resolve("saver"), List.of(source), "-cp", Jdk.path(classes, Jdk.AGENT_JAR));
    Path woven = folder.resolve("woven");
    Jdk.java(folder, "-jar", Jdk.AGENT_JAR, "weave", saver, woven, "--class-path", classes);
    String error = Jdk.java(folder, "-cp", Jdk.path(woven, classes, Jdk.AGENT_JAR), "Saver").err();
    assertTrue(error.contains("Released was woven by coro 0.1. Weave it again"), error);
  }

  @Test
  void useAllOfTheContract() throws Exception {
    Set<String> used = new TreeSet<>();
    for (Path file : Fixtures.files(classes, ".class")) {
      ClassNode type = new ClassNode();
      new ClassReader(Files.readAllBytes(file)).accept(type, 0);
      type.methods.forEach(method -> method.instructions.forEach(node -> used.add(member(node))));
    }
    used.removeIf(member -> !member.startsWith("dev/coro/internal/"));
    assertEquals(
        List.of(
            "diagnose/Notes.refused",
            "frame/Carrier.broken",
            "frame/Carrier.caught",
            "frame/Carrier.request",
            "frame/Carrier.rethrow",
            "frame/Carrier.takeDouble",
            "frame/Carrier.takeFloat",
            "frame/Carrier.takeInt",
            "frame/Carrier.takeLong",
            "frame/Carrier.takeObject",
            "frame/Frame.verify",
            "link/Bootstraps.call",
            "link/Bootstraps.defer",
            "link/Bootstraps.frame",
            "link/Bootstraps.function",
            "link/Bootstraps.typed"),
        used.stream().map(member -> member.replace("dev/coro/internal/", "")).toList());
  }

  private static String member(AbstractInsnNode node) {
    if (node instanceof MethodInsnNode call) {
      return call.owner + "." + call.name;
    } else if (node instanceof FieldInsnNode field) {
      return field.owner + "." + field.name;
    } else if (node instanceof InvokeDynamicInsnNode site) {
      return site.bsm.getOwner() + "." + site.bsm.getName();
    }
    return "";
  }
}
