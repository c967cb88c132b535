package dev.coro.inspector;

import dev.coro.Scheduler;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;

/** A program that ends when it gets a byte: from a hang, or else after a frame with a failure. */
final class Mortal {
  private Mortal() {}

  static Process start(boolean hangs) throws IOException, URISyntaxException {
    Path agent = Path.of(System.getProperty("coro.root"), "agent/target/coro-agent.jar");
    List<String> classPath = new ArrayList<>();
    for (Class<?> type : List.of(Mortal.class, Inspector.class)) {
      classPath.add(
          Path.of(type.getProtectionDomain().getCodeSource().getLocation().toURI()).toString());
    }
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-javaagent:" + agent,
            "-cp",
            String.join(File.pathSeparator, classPath),
            Mortal.class.getName(),
            Boolean.toString(hangs))
        .redirectError(ProcessBuilder.Redirect.DISCARD)
        .start();
  }

  public static void main(String[] args) throws IOException {
    Scheduler scheduler = new Scheduler();
    Scripts scripts = new Scripts();
    System.out.println(Inspector.open(scheduler).address());
    if (Boolean.parseBoolean(args[0])) {
      scheduler.start(scripts::ambush).named("troll");
      scheduler.releaseThread();
      new Thread(() -> scheduler.tick(0), "game loop").start();
      System.exit(System.in.read());
    }
    while (System.in.available() == 0) {
      scheduler.tick(Game.DELTA);
      LockSupport.parkNanos(1_000_000);
    }
    scheduler.start(scripts::failOtherwise).named("last");
    scheduler.tick(Game.DELTA);
  }
}
