package dev.coro.scripts;

import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.Coroutine;
import dev.coro.Coroutines;
import dev.coro.Routine;
import dev.coro.Scheduler;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.Strand;
import dev.coro.internal.save.Graphs;
import dev.coro.internal.save.code.CallChanges;
import dev.coro.internal.save.code.LoadedCall;
import dev.coro.internal.save.code.Records;
import dev.coro.internal.save.code.Scripts;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.read.LoadedGraph;
import dev.coro.internal.save.settings.Settings;
import dev.coro.internal.save.settings.SettingsBuilder;
import dev.coro.testing.Workspace;
import java.io.IOException;
import java.lang.reflect.Field;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;

/**
 * Compiles versions of a class {@code game.Game}, each for a loader of its own, and moves the calls
 * of one coroutine between them. It uses the object graph alone, with no scheduler in the save.
 */
abstract class Versions extends Workspace {
  private static final Records RECORDS = new Records(List.of());

  private static final String GAME =
      """
      package game; import java.util.function.*;
      public class Game implements Routine {
        public static final List<String> LOG = new ArrayList<>();
        static void log(Object text) { LOG.add(String.valueOf(text)); }
        static <T> T id(T value) { return value; }
        %s
      }
      """;

  private int versions;

  /** One version, loaded. */
  record Version(ClassLoader loader) {
    Class<?> game() throws ClassNotFoundException {
      return loader.loadClass("game.Game");
    }

    /** Returns what has been logged since the last call. */
    String log() throws ReflectiveOperationException {
      List<?> log = (List<?>) game().getField("LOG").get(null);
      String text = log.stream().map(String::valueOf).collect(Collectors.joining(" "));
      log.clear();
      return text;
    }

    SettingsBuilder settings() {
      return Settings.builder().allow("game").loader(loader);
    }

    /** Starts {@code run}, and plays some frames. */
    Running play(int frames) throws ReflectiveOperationException {
      Routine game = (Routine) game().getConstructor().newInstance();
      Scheduler scheduler = new Scheduler();
      Coroutine<?> coroutine = scheduler.start(game);
      for (int i = 0; i < frames; i++) {
        scheduler.tick(1);
      }
      return new Running(this, game, scheduler, coroutine);
    }

    byte[] saveAfter(int frames) throws ReflectiveOperationException {
      return play(frames).save();
    }

    Restored load(byte[] data) {
      return load(data, settings());
    }

    Restored load(byte[] data, SettingsBuilder builder) {
      Settings settings = builder.build();
      LoadedGraph graph = Graphs.read(settings, extensions(settings), data);
      List<LoadedCall> calls = new ArrayList<>();
      for (Object root : graph.roots().values()) {
        if (root instanceof LoneCalls.Holder holder) {
          calls.add(holder.call);
        }
      }
      return new Restored(this, graph.roots().get("game"), calls, graph.changes());
    }
  }

  /** A game in which one coroutine waits. */
  record Running(Version version, Object game, Scheduler scheduler, Coroutine<?> coroutine) {
    /** Returns the game's own calls, innermost first. */
    List<Frame> frames() throws ReflectiveOperationException {
      List<Frame> frames = new ArrayList<>();
      Object next = field(Strand.class, "top").get(coroutine);
      while (next instanceof Frame frame) {
        if (!Contract.isRuntime(frame.layout().host())) {
          frames.add(frame);
        }
        next = field(Frame.class, "caller").get(frame);
      }
      return frames;
    }

    Map<String, Object> roots() throws ReflectiveOperationException {
      Map<String, Object> roots = new LinkedHashMap<>();
      for (Frame frame : frames()) {
        roots.put("call " + roots.size(), frame);
      }
      roots.put("game", game);
      return roots;
    }

    byte[] save() throws ReflectiveOperationException {
      Settings settings = version.settings().build();
      return Graphs.write(settings, extensions(settings), roots());
    }

    /** Plays to the end, and returns what that logs. */
    String finish() throws ReflectiveOperationException {
      version.log();
      List<Throwable> failures = new ArrayList<>();
      scheduler.setErrorHandler((unused, failure) -> failures.add(failure));
      for (int i = 0; i < 500 && !scheduler.isIdle(); i++) {
        scheduler.tick(1);
      }
      assertEquals(List.of(), failures);
      return version.log();
    }
  }

  /** A loaded game. Its calls are innermost first. */
  record Restored(Version version, Object game, List<LoadedCall> calls, List<String> graphChanges) {
    LoadedCall call() {
      return calls.get(0);
    }

    List<String> problems() {
      return calls.stream().map(LoadedCall::problem).filter(Objects::nonNull).toList();
    }

    List<String> changes() {
      CallChanges carried = new CallChanges();
      calls.forEach(call -> call.reportTo(carried));
      return Stream.concat(graphChanges.stream(), carried.lines().stream()).toList();
    }

    /** Puts the calls in the place of those of a coroutine that waits for the next frame. */
    Running resume() throws ReflectiveOperationException {
      assertEquals(List.of(), problems());
      Scheduler scheduler = new Scheduler();
      Coroutine<?> coroutine = scheduler.start(Coroutines::nextFrame);
      List<Frame> frames = calls.stream().map(LoadedCall::frame).toList();
      for (int i = 1; i < frames.size(); i++) {
        field(Frame.class, "caller").set(frames.get(i - 1), frames.get(i));
      }
      field(Strand.class, "top").set(coroutine, frames.get(0));
      field(Strand.class, "depth").set(coroutine, frames.size());
      return new Running(version, game, scheduler, coroutine);
    }

    String finish() throws ReflectiveOperationException {
      return resume().finish();
    }
  }

  static List<Extension> extensions(Settings settings) {
    return List.of(new LoneCalls(), new Scripts(settings, RECORDS));
  }

  static String sourceOf(String members) {
    return GAME.formatted(members);
  }

  /**
   * Compiles a version from the members of its class, with {@code -g} unless the options say
   * otherwise.
   */
  Version version(String members, String... options) throws IOException {
    return open(compile("v" + versions++, List.of(options), sourceOf(members)));
  }

  /** Adds a class that mentions saves to a folder, and returns that. */
  static Path mentionSaves(Path classes) throws IOException {
    ClassWriter mention = new ClassWriter(0);
    mention.visit(Opcodes.V17, 0, "Mention", null, "java/lang/Object", null);
    mention.newClass("dev/coro/save/Saves");
    Files.write(classes.resolve("Mention.class"), mention.toByteArray());
    return classes;
  }

  /** The agent weaves these classes, as those of a program that saves. */
  static Version open(Path classes) throws IOException {
    URL[] urls = {mentionSaves(classes).toUri().toURL()};
    return new Version(new URLClassLoader(urls, Versions.class.getClassLoader()));
  }

  /** Saves one version of {@code run} in its first wait, and loads that in another. */
  Restored patch(String before, String after) throws Exception {
    String run = "public void run() { %s }";
    return patchMembers(run.formatted(before), run.formatted(after));
  }

  Restored patchMembers(String before, String after) throws Exception {
    return version(after).load(version(before).saveAfter(0));
  }

  private static Field field(Class<?> owner, String name) throws NoSuchFieldException {
    Field field = owner.getDeclaredField(name);
    field.setAccessible(true);
    return field;
  }
}
