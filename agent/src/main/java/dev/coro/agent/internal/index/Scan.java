package dev.coro.agent.internal.index;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.ClassSource;
import dev.coro.agent.internal.contract.RuntimeNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Predicate;

/** Reads the heads of all classes of some sources, on several threads if that is safe and pays. */
public final class Scan implements Runnable {
  private final List<ClassSource> sources;
  private final Predicate<String> included;
  private final Log log;
  private final AtomicInteger next = new AtomicInteger();
  private final Map<Integer, List<ClassInfo>> results = new ConcurrentHashMap<>();

  private Scan(List<ClassSource> sources, Predicate<String> included, Log log) {
    this.sources = sources;
    this.included = included;
    this.log = log;
  }

  /**
   * Returns the classes in the order of their sources, which are left open.
   *
   * @param parallel false while a class is loading, when another thread might need its lock
   */
  public static List<ClassInfo> of(
      List<ClassSource> sources, Predicate<String> included, Log log, boolean parallel) {
    Scan scan = new Scan(sources, included, log);
    List<Thread> helpers = new ArrayList<>();
    int threads =
        parallel ? Math.min(sources.size() / 3 + 1, Runtime.getRuntime().availableProcessors()) : 1;
    for (int i = 1; i < threads; i++) {
      Thread helper = new Thread(scan, "coro index");
      helper.setDaemon(true);
      helper.start();
      helpers.add(helper);
    }
    scan.run();
    try {
      for (Thread helper : helpers) {
        helper.join();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt(); // what is missing is read below
    }
    List<ClassInfo> classes = new ArrayList<>();
    for (int i = 0; i < sources.size(); i++) {
      List<ClassInfo> found = scan.results.get(i);
      classes.addAll(found != null ? found : scan.read(sources.get(i)));
    }
    return classes;
  }

  @Override
  public void run() {
    for (int i = next.getAndIncrement(); i < sources.size(); i = next.getAndIncrement()) {
      results.put(i, read(sources.get(i)));
    }
  }

  private List<ClassInfo> read(ClassSource source) {
    List<ClassInfo> classes = new ArrayList<>();
    try {
      for (String name : source.list()) {
        if (!RuntimeNames.isOurs(name) && !name.endsWith("-info") && included.test(name)) {
          read(source, name, classes);
        }
      }
    } catch (IOException | RuntimeException e) {
      log.warn(
          source.toString(),
          "Cannot read " + source + " (" + e + "). Repair it, or take it off the class path.");
    }
    return classes;
  }

  private void read(ClassSource source, String name, List<ClassInfo> classes) {
    byte[] bytes = null;
    try {
      bytes = source.read(name);
      ClassInfo info = bytes == null ? null : new ClassInfo(bytes, source);
      if (info != null && info.name.equals(name)) { // else no loader would find it there
        classes.add(info);
      }
    } catch (IOException | RuntimeException e) {
      log.warn(
          source.toString(),
          "Cannot read "
              + name
              + ".class in "
              + source
              + " ("
              + (bytes == null ? e : ClassFiles.explain(bytes, e))
              + "), so it cannot wait. Build it again, or remove it.");
    }
  }
}
