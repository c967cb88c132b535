package dev.coro.scripts;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.agent.internal.cli.CommandLine;
import dev.coro.internal.frame.Contract;
import dev.coro.testing.Jdk;
import dev.coro.testing.Outcome;
import dev.coro.testing.Workspace;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** What the weaver adds for saves, and to which programs. */
class AdditionsIT extends Workspace {
  private static final String MAIN =
      """
      import dev.coro.internal.save.*; import dev.coro.internal.save.code.*; import dev.coro.internal.save.settings.*;
      public class Main {
        PLAY
        static Iterator<String> field;
        static void keep(Iterator<String> given) { field = given; }
        static boolean tracked(Object iterator) { return !iterator.getClass().getName().startsWith("java."); }
        public static void main(String[] args) {
          Settings settings = Settings.builder().allow("Main", "Plain").build();
          try {
            byte[] data = Graphs.write(settings, List.of(new Scripts(settings, new Records(List.of()))), Map.of("", Plain.greeter("Ann")));
            ((Runnable) Graphs.read(settings, List.of(new Scripts(settings, new Records(List.of()))), data).roots().get("")).run();
          } catch (RuntimeException e) { System.out.println(e.getMessage()); }
          List<String> names = new ArrayList<>(List.of("a", "b"));
          keep(names.listIterator(1));
          play(() -> {
            label("loop");
            Iterator<String> across = names.iterator();
            nextFrame();
            System.out.println(tracked(across) + " " + tracked(field) + " " + tracked(Walker.of(names)) + " " + across.next() + field.next());
          });
          System.out.println(java.io.ObjectStreamClass.lookup(Plain.class).getSerialVersionUID());
        }
      }
      class Plain implements java.io.Serializable { static Runnable greeter(String name) { return () -> System.out.println("hi " + name); } }
      class Walker { static Iterator<String> of(List<String> names) { return names.iterator(); } }
      class Looper { static int sum(List<Integer> all) { int sum = 0; for (int one : all) sum += one; return sum; } }
      """;

  private static final List<String> SAVING = List.of("hi Ann", "true true true ab", "frames 1");

  private final List<String> warnings = new ArrayList<>();

  @Test
  void programThatDoesNotMentionSavesGetsNoneUnlessItAsks() throws Exception {
    Path app = compile("app", MAIN);
    Path woven = weave(app);
    for (String untouched : List.of("Plain.class", "Walker.class", "Looper.class")) {
      assertEquals(-1, Files.mismatch(app.resolve(untouched), woven.resolve(untouched)), untouched);
    }
    String main = Files.readString(woven.resolve("Main.class"), StandardCharsets.ISO_8859_1);
    for (String addition : List.of(Contract.TABLE, "noted", "Tracking")) {
      assertFalse(main.contains(addition), addition);
    }

    List<String> plain = java(Jdk.AGENT, "-cp", app, "Main").quietLines();
    assertContains(plain.get(0), "Plain was not woven for saved games", "--saves", "option saves");
    assertEquals("false false false ab", plain.get(1));
    List<String> asked = java(Jdk.AGENT + "=saves", "-cp", app, "Main").quietLines();
    assertEquals(SAVING, asked.subList(0, 3));
    assertEquals(plain.get(3), asked.get(3), "serialVersionUID");
  }

  @Test
  void mentionOnTheClassPathCountsAndWeavingAgainChangesNothing() throws Exception {
    Path app = compile("app", MAIN);
    Path once = weave(app, Versions.mentionSaves(Files.createDirectory(folder.resolve("library"))));
    assertEquals(SAVING, withNoAgent(Jdk.path(Jdk.AGENT_JAR, once)).subList(0, 3));
    assertEquals(-1, Files.mismatch(app.resolve("Looper.class"), once.resolve("Looper.class")));
    Path twice = weave(once);
    for (String file : filesIn(once)) {
      assertArrayEquals(
          Files.readAllBytes(once.resolve(file)), Files.readAllBytes(twice.resolve(file)), file);
    }
  }

  @Test
  void surviveAPassThatRelocatesTheRuntimeAndDropsDebugInformation() throws Exception {
    Path woven = weave(Versions.mentionSaves(compile("app", MAIN)));
    Path out = folder.resolve("relocated");
    try (FileSystem jar = FileSystems.newFileSystem(Jdk.AGENT_JAR)) {
      relocate(woven, out);
      relocate(jar.getPath("/"), out);
    }
    assertEquals(SAVING, withNoAgent(out).subList(0, 3));
  }

  @Test
  void labelsThatASaveCannotUseAreWarnedOf() throws Exception {
    String main =
        """
        public class Main {
          void fine() { final String name = "a"; label(name); label("b"); Runnable other = () -> label("a"); }
          void computed(boolean which) { label(which ? "a" : "b"); }
          void repeated() { label("gate"); nextFrame(); label("gate"); }
        }
        """;
    weave(Versions.mentionSaves(compile("app", main)));
    assertEquals(2, warnings.size(), warnings::toString);
    assertContains(warnings.get(0), "Main.computed", "not a constant");
    assertContains(warnings.get(1), "Main.repeated", "\"gate\" twice");
  }

  @Test
  void resumeMakesNoGarbage() throws Exception {
    String main =
        """
        public class Main {
          static void helper(Object dead) { int unused = 1; label("in"); nextFrame(); }
          public static void main(String[] args) {
            Scheduler scheduler = new Scheduler();
            List<Integer> many = Collections.nCopies(1_000_000, 1);
            scheduler.start(() -> { for (Integer one : many) { Object dead = one; nextFrame(); helper(dead); } });
            var threads = (com.sun.management.ThreadMXBean) java.lang.management.ManagementFactory.getThreadMXBean();
            for (int i = 0; i < 1_000; i++) scheduler.tick(1);
            long before = threads.getCurrentThreadAllocatedBytes();
            for (int i = 0; i < 100_000; i++) scheduler.tick(1);
            System.out.println(threads.getCurrentThreadAllocatedBytes() - before);
          }
        }
        """;
    Outcome outcome = java(Jdk.AGENT + "=saves", "-cp", compile("app", main), "Main");
    assertTrue(Long.parseLong(outcome.quietLines().get(0)) < 50_000, outcome.out());
  }

  private Path weave(Path in, Path... classPath) {
    Path out = in.resolveSibling(in.getFileName() + "-woven");
    List<String> arguments = new ArrayList<>(List.of("weave", in.toString(), out.toString()));
    if (classPath.length > 0) {
      arguments.addAll(List.of("--class-path", Jdk.path((Object[]) classPath)));
    }
    ByteArrayOutputStream errors = new ByteArrayOutputStream();
    int status =
        new CommandLine(
                new PrintStream(OutputStream.nullOutputStream()),
                new PrintStream(errors, true, StandardCharsets.UTF_8))
            .run(arguments);
    warnings.addAll(errors.toString(StandardCharsets.UTF_8).lines().toList());
    assertEquals(0, status, warnings::toString);
    return out;
  }

  private List<String> withNoAgent(Object classPath) throws Exception {
    return java("-cp", classPath, "Main").quietLines();
  }

  /** As a shading tool does, this also changes the constants that are descriptors. */
  private static void relocate(Path in, Path out) throws IOException {
    Remapper shade =
        new Remapper(Opcodes.ASM9) {
          @Override
          public String map(String name) {
            return name.replace("dev/coro/", "shaded/coro/");
          }

          @Override
          public Object mapValue(Object value) {
            return value instanceof String text
                ? map(text).replace("dev.coro", "shaded.coro")
                : super.mapValue(value);
          }
        };
    for (String file : filesIn(in)) {
      if (file.endsWith(".class") && !file.matches("(dev/coro/agent|org|META-INF)/.*")) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_MAXS);
        new ClassReader(Files.readAllBytes(in.resolve(file)))
            .accept(
                new ClassRemapper(writer, shade),
                ClassReader.SKIP_DEBUG | ClassReader.EXPAND_FRAMES);
        Path copy = out.resolve(shade.map(file));
        Files.createDirectories(copy.getParent());
        Files.write(copy, writer.toByteArray());
      }
    }
  }
}
