package dev.coro.launch;

import static dev.coro.testing.Jdk.AGENT;
import static dev.coro.testing.Jdk.path;
import static org.junit.jupiter.api.Assertions.assertEquals;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Linking runs the program's own code, in several threads, and makes what plain Java would. */
class LinkingIT extends WovenWorkspace {
  @Test
  void interfacesAndLambdasAreAsInPlainJava() throws Exception {
    Path app =
        compile(
            "app",
            against(tool("spring-core"), tool("gson")),
            """
            import java.util.function.*;
            import org.springframework.util.ClassUtils;
            public class Main {
              interface Base { Base A = say("Base", Main::one); void go(); default void b() {} }
              interface Act extends Base { Act B = say("Act", make()); default void a() {} }
              interface Lazy { Lazy C = say("Lazy", Main::one); void go(); }
              interface Mark { Lazy D = say("Mark", Main::two); default void m() {} }
              static <T> T say(String text, T value) { System.out.println(text); return value; }
              static void one() { if (canYield()) nextFrame(); System.out.println("one"); }
              static void two() { if (canYield()) nextFrame(); System.out.println("two"); }
              static Act make() { return Main::two; }
              public static void main(String[] args) {
                Lazy lazy = say("no default method", (Lazy & Mark) Main::one);
                Act act = say("made while it is being made", make());
                System.out.println(act == Act.B);
                lazy.go(); act.go(); Base.A.go(); Lazy.C.go(); Mark.D.go();
                int n = args.length;
                Runnable run = () -> waitFrames(n);
                java.util.concurrent.Callable<?> call = () -> { nextFrame(); return n; };
                Consumer<Integer> accept = Coroutines::waitFrames;
                for (Object lambda : List.of(run, call, accept, act)) {
                  System.out.println("Spring " + ClassUtils.isLambdaClass(lambda.getClass()));
                }
                for (Object lambda : List.of(run, accept, (Routine) Main::one)) {
                  System.out.println(new com.google.gson.Gson().toJson(lambda));
                }
              }
            }
            """);
    String classPath = path(app, tool("spring-core"), tool("gson"));
    List<String> plain = withNoAgent(classPath).quietLines();
    assertEquals(List.of("Mark", "no default method", "Base", "Act"), plain.subList(0, 4));
    assertEquals(4, plain.stream().filter("Spring true"::equals).count());
    assertEquals(plain, java(AGENT, "-cp", classPath, "Main").quietLines());
  }

  @Test
  void threadsLinkTheSameSitesAtOnce() throws Exception {
    weave(
        compile(
            "plugin",
            """
            public class Plugin implements java.util.concurrent.Callable<Object> {
              interface Step { Step IDLE = Plugin::idle; void take(); default void twice() { take(); take(); } }
              static void idle() { nextFrame(); }
              public Object call() {
                Step step = Plugin::idle;
                Scheduler scheduler = new Scheduler();
                scheduler.start(() -> { lib.Box.use(lib.Box.open()); step.twice(); Step.IDLE.take(); });
                while (!scheduler.isIdle()) scheduler.tick(1);
                return List.of(scheduler.frame(), step);
              }
            }
            """,
            """
            package lib;
            public class Box {
              static class Hidden {}
              public static Hidden open() { nextFrame(); return new Hidden(); }
              public static void use(Hidden hidden) { nextFrame(); }
            }
            """));
    Path host =
        compile(
            "host",
            """
            import java.net.*; import java.util.concurrent.*;
            public class Main {
              public static void main(String[] args) throws Exception {
                ExecutorService pool = Executors.newFixedThreadPool(4);
                URL[] plugin = {new java.io.File("plugin-woven").toURI().toURL()};
                try {
                  for (int round = 0; round < 20; round++) {
                    var work = (Callable<?>) new URLClassLoader(plugin).loadClass("Plugin").getConstructor().newInstance();
                    CyclicBarrier start = new CyclicBarrier(4);
                    Callable<Object> task = () -> { start.await(); return work.call(); };
                    Set<Object> results = new HashSet<>();
                    for (var result : pool.invokeAll(Collections.nCopies(4, task))) results.add(result.get());
                    for (Object result : results) System.out.println("frames " + ((List<?>) result).get(0));
                  }
                } finally { pool.shutdown(); }
              }
            }
            """);
    assertEquals(Collections.nCopies(20, "frames 5"), withNoAgent(host).quietLines());
  }
}
