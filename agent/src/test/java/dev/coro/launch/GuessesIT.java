package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;

import dev.coro.testing.Jdk;
import dev.coro.testing.Outcome;
import dev.coro.testing.Workspace;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Which guesses about libraries are ruled out when a Runnable waits, and which must not be. */
class GuessesIT extends Workspace {
  /** A library with a queue of its own jobs, and then further members. */
  private static final String QUEUE =
      """
      public class Work {
        static final Queue<Runnable> JOBS = new ArrayDeque<>();
        static class Job implements Runnable { public void run() {} }
        public static void drain() { Runnable own = new Job(); JOBS.add(own); while (!JOBS.isEmpty()) JOBS.poll().run(); }
        %s
      }
      """;

  private static final String CALLS_DRAIN =
      "public class Outer { public static void call() { Work.drain(); } }";

  /** The members that let a Runnable which waits into a package, and the script's part in that. */
  private record Inlet(String name, String members, String script) {}

  private static final List<Inlet> INLETS =
      List.of(
          new Inlet(
              "parameter",
              "public static void add(Runnable job) { JOBS.add(job); }",
              "%s.add(waits)"),
          new Inlet(
              "generic",
              "public static void add(List<Runnable> jobs) { JOBS.addAll(jobs); }",
              "%s.add(List.of(waits))"),
          new Inlet(
              "field", "public static final Queue<Runnable> OPEN = JOBS;", "%s.OPEN.add(waits)"),
          new Inlet(
              "cast",
              "public static void add(List<Object> any) { Runnable job = (Runnable) any.get(0); JOBS.add(job); }",
              "%s.add(List.of(waits))"),
          new Inlet(
              "result",
              "public static void fetch() { Runnable job = host.Host.job(); JOBS.add(job); }",
              "host.Host.shared = waits; %s.fetch()"),
          new Inlet(
              "foreign",
              "public static void fetch() { Runnable job = host.Host.shared; JOBS.add(job); }",
              "host.Host.shared = waits; %s.fetch()"),
          new Inlet(
              "copied",
              "public static void fetch() { JOBS.addAll(host.Host.jobs()); }",
              "host.Host.shared = waits; %s.fetch()"),
          new Inlet(
              "lent",
              "public static void fetch() { host.Host.fill(JOBS); }",
              "host.Host.shared = waits; %s.fetch()"),
          new Inlet(
              "subtype",
              "public static void add(host.Host.Chore job) { JOBS.add(job); }",
              "%s.add(() -> nextFrame())"),
          new Inlet(
              "extended",
              "public abstract static class Base implements Runnable { { JOBS.add(this); } }",
              "new %s.Base() { public void run() { nextFrame(); } }"),
          new Inlet(
              "own",
              "static class Own implements Runnable { public void run() { host.Host.hear(); } } public static void add() { Own own = new Own(); JOBS.add(own); }",
              "host.Host.listener = () -> nextFrame(); %s.add()"),
          new Inlet(
              "lambda",
              "interface Own extends Runnable {} public static void add() { Own own = () -> host.Host.hear(); JOBS.add(own); }",
              "host.Host.listener = () -> nextFrame(); %s.add()"));

  private static final String HOST =
      """
      public class Host {
        public interface Chore extends Runnable {}
        public interface Listener { void hear(); }
        public static Runnable shared;
        public static Listener listener;
        public static Runnable job() { return shared; }
        public static List<Runnable> jobs() { return List.of(shared); }
        public static void fill(Queue<Runnable> jobs) { jobs.add(shared); }
        public static void hear() { listener.hear(); }
      }
      """;

  /** Turns a Runnable into a Supplier. */
  private static final String FIRST_ADAPTER =
      """
      public class First implements Supplier<Object> {
        public Object get() { host.Host.shared.run(); return null; }
      }
      """;

  private static final String SECOND_ADAPTER =
      """
      public class Second implements Function<Supplier<Object>, Object> {
        public Object apply(Supplier<Object> inner) { return inner.get(); }
      }
      """;

  private static final String APPLIES =
      """
      public class Applies {
        public static <T> Object to(Function<T, Object> function, T value) { return function.apply(value); }
      }
      """;

  private static final String BY_NAME =
      """
      @SuppressWarnings("unchecked")
      static <T> T make(String name) throws Exception { return (T) Class.forName(name).getConstructor().newInstance(); }
      """;

  private final List<Path> sources = new ArrayList<>();

  /** Adds a class that does not mention coro. */
  private void library(String packageName, String text) throws Exception {
    String name = text.replaceFirst("(?s).*?class (\\w+).*", "$1");
    sources.add(
        write(
            packageName + "/" + name + ".java",
            "package %s; import java.util.*; import java.util.function.*; %s"
                .formatted(packageName, text)));
  }

  private Path compileLibrary() throws Exception {
    library("host", HOST);
    return Jdk.compile(folder.resolve("lib"), sources);
  }

  private Outcome run(String script) throws Exception {
    Path lib = compileLibrary();
    Path app =
        compile(
            "app",
            against(lib),
            "import java.util.function.*; public class Main { PLAY "
                + BY_NAME
                + " public static void main(String[] args) { play(() -> { Runnable waits = () -> nextFrame(); "
                + script
                + " }); } }");
    return java(AGENT + "=dump=out", "-cp", path(app, lib), "Main");
  }

  private void assertUnwoven(String name) {
    assertFalse(Files.exists(folder.resolve("out/" + name + ".class")), name);
  }

  @Test
  void aPackageThatOnlyRunsItsOwnRunnablesPassesNothingOn() throws Exception {
    library("closed", QUEUE.formatted(""));
    library("closed", CALLS_DRAIN);
    assertEquals(List.of("frames 1"), run("waits.run(); closed.Outer.call();").quietLines());
    assertUnwoven("closed/Outer");
  }

  @Test
  void aRunnableCanWaitHoweverItGetsIntoAPackage() throws Exception {
    StringBuilder script = new StringBuilder();
    for (Inlet inlet : INLETS) {
      String name = inlet.name();
      library(name, QUEUE.formatted(inlet.members()));
      library(name, CALLS_DRAIN);
      script.append(inlet.script().formatted(name + ".Work"));
      script.append("; ").append(name).append(".Outer.call(); ");
    }
    assertEquals(List.of("frames " + INLETS.size()), run(script.toString()).quietLines());
  }

  private Outcome runAdapters(String script) throws Exception {
    library("adapters", FIRST_ADAPTER);
    library("adapters", SECOND_ADAPTER);
    library("users", APPLIES);
    return run(
        "host.Host.shared = waits; Supplier<Object> first = make(\"adapters.First\"); " + script);
  }

  @Test
  void oneAdapterIsFollowedEvenIfOnlyReflectionMakesIt() throws Exception {
    String script = "first.get(); users.Applies.to(String::valueOf, 1);";
    assertEquals(List.of("frames 1"), runAdapters(script).quietLines());
    assertUnwoven("users/Applies");
  }

  @Test
  void aSecondAdapterIsFollowedIfTheScriptsLeadToIt() throws Exception {
    library(
        "makers",
        "public class Maker { public static Function<Supplier<Object>, Object> make() { return new adapters.Second(); } }");
    String script = "users.Applies.to(makers.Maker.make(), first);";
    assertEquals(List.of("frames 1"), runAdapters(script).quietLines());
  }

  @Test
  void aSecondAdapterIsFollowedIfWhatStartsTheScriptsLeadsToIt() throws Exception {
    library("adapters", FIRST_ADAPTER);
    library("adapters", SECOND_ADAPTER);
    Path lib = compileLibrary();
    Path app =
        compile(
            "app",
            against(lib),
            """
            package game;
            import java.util.function.*;
            public class Game { PLAY
              public static void with(Function<Supplier<Object>, Object> second, Supplier<Object> first) {
                host.Host.shared = () -> nextFrame();
                play(() -> second.apply(first));
              }
            }
            """);
    Path launcher = folder.resolve("launcher");
    String main =
        "public class Main { public static void main(String[] args) { game.Game.with(new adapters.Second(), new adapters.First()); } }";
    Jdk.compile(
        launcher, List.of(write("Main.java", main)), against(lib, app).toArray(String[]::new));
    assertEquals(
        List.of("frames 1"), java(AGENT, "-cp", path(launcher, app, lib), "Main").quietLines());
  }

  @Test
  void aServiceThatNoCodeNamesMayCallAnAdapter() throws Exception {
    library(
        "api",
        "public abstract class Service { public abstract void serve(Supplier<Object> work); }");
    library("base", "public abstract class Base extends api.Service {}");
    library(
        "services",
        "public class Provider extends base.Base { public void serve(Supplier<Object> work) { work.get(); } }");
    String script = "api.Service service = make(\"services.Provider\"); service.serve(first);";
    assertEquals(List.of("frames 1"), runAdapters(script).quietLines());
  }

  @Test
  void aSecondAdapterThatOnlyReflectionMakesGetsTheError() throws Exception {
    String script = "users.Applies.to(make(\"adapters.Second\"), first);";
    assertContains(
        runAdapters(script).err(), "CannotYieldException", "was not known to lead to a wait");
  }
}
