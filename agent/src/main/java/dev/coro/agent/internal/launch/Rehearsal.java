package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.analysis.Plan;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.index.ClassIndex;
import dev.coro.agent.internal.rewrite.Weaver;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Objects;

/**
 * Weaves and plays a script of our own while the class path is being read. That loads the weaver,
 * the runtime and the JDK's method handles, which the program's first coroutine would wait for.
 */
final class Rehearsal extends Thread {
  private static final class Stage extends ClassLoader {
    Stage() {
      super(Rehearsal.class.getClassLoader());
    }

    Class<?> define(byte[] bytes) {
      return defineClass(null, bytes, 0, bytes.length);
    }
  }

  private final Analysis root;
  private final Log log;

  Rehearsal(Analysis root, Log log) {
    super("coro rehearsal");
    setDaemon(true);
    this.root = root;
    this.log = log;
  }

  @Override
  public void run() {
    try {
      Class<?> script = new Stage().define(weave());
      ((Runnable) script.getConstructor().newInstance()).run();
      log.note("Played a first coroutine.");
    } catch (IOException | ReflectiveOperationException | RuntimeException | LinkageError e) {
      log.note("Cannot play a first coroutine (" + e + "), so the program's own will be slower.");
    }
  }

  /** Returns when it is over, so that it never initializes classes at once with the program. */
  void await() {
    try {
      join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private byte[] weave() throws IOException {
    Class<?> script = RehearsalScript.class;
    try (InputStream in = script.getResourceAsStream(script.getSimpleName() + ".class")) {
      byte[] bytes = Objects.requireNonNull(in).readAllBytes();
      Analysis analysis = new Analysis(root, new ClassIndex(root.index(), List.of()), false);
      analysis.add(List.of(new ClassInfo(bytes, null)));
      Weaver weaver = new Weaver(new Plan(analysis, true, List.of()), log, false);
      return Objects.requireNonNull(weaver.weave(bytes)).bytes();
    }
  }
}
