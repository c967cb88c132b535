package dev.coro.benchmarks.startup;

import dev.coro.benchmarks.measure.Checkout;
import dev.coro.benchmarks.measure.Jvm;
import dev.coro.benchmarks.plan.Row;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.stream.Stream;

/** Packs and weaves the programs of the start-up rows. */
final class Programs {
  private static final String GAME_PACKAGE = "dev.coro.benchmarks.game.";

  private final Checkout checkout;
  private final Path folder;

  Programs(Checkout checkout) throws IOException {
    this.checkout = checkout;
    this.folder = Files.createDirectories(checkout.output("start-up"));
  }

  Program prepare(Row.Launch launch) throws IOException {
    return switch (launch) {
      case DEMO -> demo();
      case LIBRARIES -> game(List.of("Game"), libraries());
      case LIBRARIES_AND_RUNNABLE -> game(List.of("RunnableGame", "Game"), libraries());
      case TEN_TIMES -> game(List.of("Game"), tenTimes(libraries()));
      case TEN_TIMES_AND_RUNNABLE -> game(List.of("RunnableGame", "Game"), tenTimes(libraries()));
    };
  }

  private Program demo() throws IOException {
    try (JarFile jar = new JarFile(checkout.demo().toFile())) {
      String main = jar.getManifest().getMainAttributes().getValue("Main-Class");
      return new Program(
          checkout.demo(), weave(checkout.demo()), List.of(), List.of(main, "--fast"));
    }
  }

  /** Packs the named classes, of which the first has the main method, with their nested ones. */
  private Program game(List<String> classes, List<Path> libraries) throws IOException {
    String directory = GAME_PACKAGE.replace('.', '/');
    Path jar = folder.resolve(classes.get(0) + ".jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      for (Path file : list(checkout.classes().resolve(directory))) {
        String name = file.getFileName().toString();
        if (classes.contains(name.replaceFirst("[$.].*", ""))) {
          out.putNextEntry(new JarEntry(directory + name));
          Files.copy(file, out);
        }
      }
    }
    return new Program(jar, weave(jar), libraries, List.of(GAME_PACKAGE + classes.get(0)));
  }

  private Path weave(Path jar) throws IOException {
    Path woven = folder.resolve("woven-" + jar.getFileName());
    Files.deleteIfExists(woven);
    Jvm.run(
        List.of("-jar", checkout.agent().toString(), "weave", jar.toString(), woven.toString()));
    return woven;
  }

  private List<Path> libraries() throws IOException {
    return list(checkout.libraries());
  }

  /** Adds nine renamed copies of each jar. The program loads nothing from them. */
  private List<Path> tenTimes(List<Path> originals) throws IOException {
    RenamedJars renamer = new RenamedJars(originals);
    List<Path> jars = new ArrayList<>(originals);
    for (int i = 1; i <= 9; i++) {
      for (Path original : originals) {
        Path copy = folder.resolve("copy" + i + "-" + original.getFileName());
        if (!Files.exists(copy)) {
          renamer.write(original, "copy" + i + "/", copy);
        }
        jars.add(copy);
      }
    }
    return jars;
  }

  private static List<Path> list(Path directory) throws IOException {
    try (Stream<Path> files = Files.list(directory)) {
      return files.sorted().toList();
    }
  }
}
