package dev.coro.inspector.internal.measure;

import com.sun.management.ThreadMXBean;
import java.lang.management.ManagementFactory;

/** Counts the bytes that the current thread has allocated. */
public final class Allocation {
  /** A runtime made with {@code jlink} may lack the module. */
  private static final boolean HAS_COUNTER =
      ModuleLayer.boot().findModule("jdk.management").isPresent();

  private Allocation() {}

  /** Returns -1 if the JVM does not count them, as for a virtual thread. */
  public static long bytes() {
    return HAS_COUNTER ? Counter.THREADS.getCurrentThreadAllocatedBytes() : -1;
  }

  private static final class Counter {
    static final ThreadMXBean THREADS = (ThreadMXBean) ManagementFactory.getThreadMXBean();
  }
}
