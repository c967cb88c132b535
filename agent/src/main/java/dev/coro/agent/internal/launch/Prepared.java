package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.analysis.Plan;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.rewrite.Weaver;
import java.io.IOException;
import java.lang.ref.SoftReference;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Weaves the classes that use coro on a thread of its own, so that loading one in the middle of a
 * game only has to pick the result up. It loads none of them.
 */
final class Prepared implements Runnable, Consumer<String> {
  /** The most bytes to keep for classes that may never be loaded. */
  private static final int BUDGET = 16 << 20;

  @SuppressWarnings("ArrayRecordComponent")
  private record Result(byte[] original, int revision, Weaver.Woven woven) {}

  private final Plan plan;
  private final Set<String> loaded;
  private final List<ClassInfo> scripts = new ArrayList<>();
  private final Map<String, SoftReference<Result>> results = new ConcurrentHashMap<>();
  private boolean debugging;
  private boolean hasMessage;

  /** Takes a set that follows which classes have been loaded. */
  Prepared(Plan plan, List<ClassInfo> classes, Set<String> loaded) {
    this.plan = plan;
    this.loaded = loaded;
    for (ClassInfo info : classes) {
      if (info.pool.mentionsCoro) {
        scripts.add(info);
      }
    }
  }

  void start(boolean forDebugger) {
    debugging = forDebugger;
    if (!scripts.isEmpty()) {
      Thread thread = new Thread(this, "coro weaver");
      thread.setDaemon(true);
      thread.start();
    }
  }

  /** Returns null unless the class is ready, and weaving it now would give the same. */
  Weaver.@Nullable Woven take(String name, byte[] bytes) {
    SoftReference<Result> held = results.remove(name);
    Result result = held == null ? null : held.get();
    return result != null
            && result.revision == plan.analysis().revision()
            && Arrays.equals(result.original, bytes)
        ? result.woven
        : null;
  }

  @Override
  public void run() {
    int kept = 0;
    for (int i = 0; i < scripts.size() && kept < BUDGET; i++) {
      try {
        kept += loaded.contains(scripts.get(i).name) ? 0 : prepare(scripts.get(i));
      } catch (IOException | RuntimeException | AssertionError | VirtualMachineError e) {
        // It is woven when it is loaded, which reports this if it happens again.
      }
    }
  }

  /** A class that the weaver has something to say about is woven again, and aloud, if it loads. */
  @Override
  public void accept(String message) {
    hasMessage = true;
  }

  private int prepare(ClassInfo info) throws IOException {
    int revision = plan.analysis().revision();
    byte[] bytes = info.file();
    hasMessage = false;
    Weaver.Woven woven =
        bytes == null ? null : new Weaver(plan, new Log(this, true), debugging).weave(bytes);
    if (bytes == null || woven == null || hasMessage || loaded.contains(info.name)) {
      return 0;
    }
    results.put(info.name, new SoftReference<>(new Result(bytes, revision, woven)));
    return bytes.length + woven.bytes().length;
  }
}
