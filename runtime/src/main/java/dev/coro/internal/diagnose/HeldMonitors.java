package dev.coro.internal.diagnose;

import java.lang.management.ManagementFactory;
import java.lang.management.MonitorInfo;
import java.lang.management.ThreadInfo;
import java.util.HashSet;
import java.util.Set;

/** Asks the JVM which frames of this thread hold a monitor. */
final class HeldMonitors {
  private HeldMonitors() {}

  /** Returns the {@link #key} of each, or none if this JVM cannot tell. */
  static Set<String> holders() {
    Set<String> holders = new HashSet<>();
    if (ModuleLayer.boot().findModule("java.management").isPresent()) {
      addHolders(holders);
    }
    return holders;
  }

  static String key(StackTraceElement frame) {
    return frame.getClassName() + "." + frame.getMethodName() + ":" + frame.getLineNumber();
  }

  @SuppressWarnings("deprecation") // threadId is not in JDK 17
  private static void addHolders(Set<String> holders) {
    long[] self = {Thread.currentThread().getId()};
    ThreadInfo info = ManagementFactory.getThreadMXBean().getThreadInfo(self, true, false)[0];
    if (info != null) { // it is null for a virtual thread
      for (MonitorInfo monitor : info.getLockedMonitors()) {
        if (monitor.getLockedStackFrame() != null) {
          holders.add(key(monitor.getLockedStackFrame()));
        }
      }
    }
  }
}
