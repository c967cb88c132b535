package dev.coro.save;

import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.coro.language.Fixtures;
import dev.coro.testing.Jdk;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/**
 * Runs the programs in {@code resources/saves}, which use saves as a game does. Each build of them
 * has a loader of its own, so that the agent weaves it as a program that saves.
 */
class RulesIT {
  private static final Path SOURCES = Jdk.ROOT.resolve("agent/src/test/resources/saves");
  private static final int VERSIONS = 3;

  /** {@code {{ first ~~ second ~~ third }}} in a patch. The last holds for any later version. */
  private static final Pattern CHOICE = Pattern.compile("\\{\\{ (.*?) }}");

  @TempDir Path folder;

  /** Each public method is a test, or else takes a scope and starts scripts to be interrupted. */
  @TestFactory
  Stream<DynamicTest> rules() throws Exception {
    ClassLoader loader = build("rules", Fixtures.files(SOURCES.resolve("rules"), ".java"));
    List<DynamicTest> tests = new ArrayList<>();
    for (String name : List.of("Waits", "Things", "Loading", "Statics", "Rewinding")) {
      for (Method method : loader.loadClass("game." + name).getDeclaredMethods()) {
        if (Modifier.isPublic(method.getModifiers())) {
          tests.add(dynamicTest(name + "." + method.getName(), () -> run(loader, method)));
        }
      }
    }
    return tests.stream().sorted(Comparator.comparing(DynamicTest::getDisplayName));
  }

  /** Each nested class is a game, whose versions hand a save on. */
  @TestFactory
  Stream<DynamicTest> patches() throws Exception {
    List<ClassLoader> versions = new ArrayList<>();
    for (int version = 0; version < VERSIONS; version++) {
      versions.add(buildPatches(version));
    }
    List<Class<?>> games = new ArrayList<>();
    for (String name : List.of("Edits", "Strandings")) {
      games.addAll(Arrays.asList(versions.get(0).loadClass("game." + name).getDeclaredClasses()));
    }
    return games.stream()
        .map(game -> dynamicTest(game.getSimpleName(), () -> play(versions, game.getName())));
  }

  private static void run(ClassLoader loader, Method method) throws Throwable {
    call(loader, "Rig", "reset");
    if (method.getParameterCount() == 0) {
      call(loader, method.getDeclaringClass().getSimpleName(), method.getName());
    } else {
      call(loader, "Interruptions", "agree", method);
    }
  }

  private static void play(List<ClassLoader> versions, String game) throws Throwable {
    Object data = null;
    for (int version = 0; version < VERSIONS; version++) {
      ClassLoader loader = versions.get(version);
      data = call(loader, "Patch", "play", loader.loadClass(game), version, data);
    }
  }

  private static Object call(ClassLoader loader, String type, String name, Object... arguments)
      throws Throwable {
    Method method =
        Arrays.stream(loader.loadClass("game." + type).getMethods())
            .filter(each -> each.getName().equals(name))
            .findAny()
            .orElseThrow();
    try {
      return method.invoke(null, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }

  private ClassLoader buildPatches(int version) throws IOException {
    List<Path> files = new ArrayList<>(List.of(SOURCES.resolve("patches/Patch.java")));
    for (Path template : Fixtures.files(SOURCES.resolve("patches"), ".txt")) {
      String source =
          CHOICE
              .matcher(Files.readString(template))
              .replaceAll(
                  choice -> {
                    String[] texts = choice.group(1).split("~~", -1);
                    return Matcher.quoteReplacement(texts[Math.min(version, texts.length - 1)]);
                  });
      files.add(
          Files.writeString(
              folder.resolve(template.getFileName().toString().replace(".txt", ".java")), source));
    }
    return build("version" + version, files);
  }

  private ClassLoader build(String name, List<Path> files) throws IOException {
    List<Path> all = new ArrayList<>(files);
    all.add(SOURCES.resolve("common/Rig.java"));
    URL[] urls = {Jdk.compile(folder.resolve(name), all).toUri().toURL()};
    return new URLClassLoader(urls, RulesIT.class.getClassLoader());
  }
}
