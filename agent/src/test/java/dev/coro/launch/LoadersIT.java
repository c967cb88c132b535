package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.AGENT_JAR;
import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;

import dev.coro.testing.Outcome;
import dev.coro.testing.Workspace;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Plugins in class loaders of their own, and classes that load on several threads. */
class LoadersIT extends Workspace {
  private static final String HOST =
      """
      import java.lang.ref.WeakReference;
      import java.net.*;
      public class Host {
        public interface Plugin { @Yields void act(Runnable back); }
        static Plugin current;
        static void call(Plugin plugin) { plugin.act(() -> nextFrame()); }
        static WeakReference<ClassLoader> use(Scheduler scheduler, boolean shared) throws Exception {
          try (URLClassLoader loader =
                  new URLClassLoader(new URL[] {new java.io.File("my plugin.jar").toURI().toURL()});
              Scope scope = scheduler.newScope()) {
            Plugin plugin = (Plugin) loader.loadClass("Mod").getConstructor().newInstance();
            if (shared) current = plugin;
            else scope.start(() -> { while (true) call(plugin); });
            for (int i = 0; i < 10; i++) scheduler.tick(0.1);
            return new WeakReference<>(loader);
          }
        }
        static void serve() {
          while (true) {
            if (current != null) { call(current); current = null; }
            nextFrame();
          }
        }
        public static void main(String[] args) throws Exception {
          Scheduler scheduler = new Scheduler();
          scheduler.start(Host::serve);
          WeakReference<ClassLoader> loader = use(scheduler, args[0].equals("host"));
          for (int i = 0; i < 20 && loader.get() != null; i++) System.gc();
          System.out.println(loader.get() == null ? "collected" : "leaked");
          System.out.println("live " + scheduler.coroutines().size());
        }
      }
      """;

  private static final String PLUGIN =
      """
      public class Mod implements Host.Plugin {
        int acts;
        public void act(Runnable back) {
          List<Mod> mods = new ArrayList<>(List.of(this));
          mods.forEach(mod -> mod.rest(this));
          back.run();
          if (acts++ == 0) System.out.println("acted");
        }
        Mod rest(Mod other) { waitFrames(2); return other; }
      }
      """;

  private Outcome run(String host, String caller) throws Exception {
    Path classes = compile("host", host);
    jar("my plugin.jar", "", compile("plugin", against(classes), PLUGIN));
    return java(AGENT, "-cp", classes, "Host", caller);
  }

  @ParameterizedTest
  @ValueSource(strings = {"scope", "host"})
  void aPluginWaitsAndItsLoaderIsCollected(String caller) throws Exception {
    assertEquals(List.of("acted", "collected", "live 1"), run(HOST, caller).quietLines());
  }

  @Test
  void withoutTheMarkTheErrorAsksForIt() throws Exception {
    assertContains(
        run(HOST.replace("@Yields", ""), "scope").err(),
        "Host.call(Host.java:" + lineOf(HOST, "static void call") + ") makes a call",
        "mark the method that is called here with @Yields");
  }

  @Test
  void aLoaderThatOnlyServesBytesByName() throws Exception {
    compile("game", Game.LIBRARY, Game.MAIN);
    Path host =
        compile(
            "host",
            """
            import java.io.*;
            public class Host extends ClassLoader {
              protected java.net.URL findResource(String name) {
                File file = new File("game", name);
                try { return file.isFile() ? file.toURI().toURL() : null; }
                catch (IOException e) { throw new UncheckedIOException(e); }
              }
              protected Class<?> findClass(String name) throws ClassNotFoundException {
                try (InputStream in = new FileInputStream("game/" + name.replace('.', '/') + ".class")) {
                  byte[] bytes = in.readAllBytes();
                  return defineClass(name, bytes, 0, bytes.length);
                } catch (IOException e) { throw new ClassNotFoundException(name); }
              }
              public static void main(String[] args) throws Exception {
                new Host().loadClass("app.Main").getMethod("main", String[].class).invoke(null, (Object) args);
              }
            }
            """);
    assertEquals(Game.OUTPUT, java(AGENT, "-cp", host, "Host").quietLines());
  }

  @Test
  void aFailureInsideTheTransformerIsReported() throws Exception {
    String program =
        """
        public class Main extends ClassLoader {
          public static void main(String[] args) {
            byte[] future = HexFormat.of().parseHex("cafebabe000000630002ff");
            try { new Main().defineClass("Future", future, 0, future.length); }
            catch (UnsupportedClassVersionError e) { System.out.println("the JVM's own error"); }
          }
        }
        """;
    Outcome outcome = java(AGENT, "-cp", compile("app", program), "Main");
    assertPrinted(outcome, "the JVM's own error");
    assertContains(outcome.err(), "[coro] Future could not be rewritten", "version 99");
  }

  @ParameterizedTest
  @ValueSource(strings = {"app", "child", "isolated"})
  void classesLoadOnSeveralThreadsAtOnce(String loader) throws Exception {
    StringBuilder links = new StringBuilder("public class Links {");
    for (int i = 0; i < 32; i++) {
      links.append(
          """
          public static class L%d implements Runnable {
            static int walk(int left) { nextFrame(); return left == 0 ? 0 : 1 + L%d.walk(left - 1); }
            PLAY
            public void run() { play(() -> walk(31)); }
          }
          """
              .formatted(i, (i + 1) % 32));
    }
    Path chain = compile("links", links + "}");
    Path main =
        compile(
            "main",
            """
            import java.net.*;
            public class Main {
              public static void main(String[] args) throws Exception {
                URL[] urls = {new java.io.File("links").toURI().toURL(), new java.io.File(args[1]).toURI().toURL()};
                ClassLoader loader = new URLClassLoader(urls, args[0].equals("isolated")
                    ? ClassLoader.getPlatformClassLoader() : Main.class.getClassLoader());
                var gate = new java.util.concurrent.CyclicBarrier(8);
                for (int i = 0; i < 32; i += 4) {
                  String name = "Links$L" + i;
                  new Thread(() -> {
                    try {
                      gate.await();
                      ((Runnable) loader.loadClass(name).getConstructor().newInstance()).run();
                    } catch (Exception e) { throw new AssertionError(e); }
                  }).start();
                }
              }
            }
            """);
    String entries = loader.equals("app") ? path(main, chain) : path(main);
    assertEquals(
        Collections.nCopies(8, "frames 32"),
        java(AGENT, "-cp", entries, "Main", loader, AGENT_JAR).quietLines());
  }
}
