package dev.coro.agent.internal.launch;

import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;

/** Tells whether a debugger can attach to this JVM. */
final class Debuggers {
  private Debuggers() {}

  /**
   * Looks for JDWP's library among the process's files where the system lists them. Asking for the
   * JVM's arguments would add tens of milliseconds to each launch, and JDWP's threads are hidden.
   */
  static boolean areExpected() {
    try (InputStream maps = new FileInputStream("/proc/self/maps")) {
      return new String(maps.readAllBytes(), StandardCharsets.ISO_8859_1).contains("/libjdwp.");
    } catch (IOException notLinux) {
      return ModuleLayer.boot().findModule("java.management").isPresent() && areInArguments();
    }
  }

  private static boolean areInArguments() {
    for (String argument : ManagementFactory.getRuntimeMXBean().getInputArguments()) {
      if (argument.startsWith("-agentlib:jdwp") || argument.startsWith("-Xrunjdwp")) {
        return true;
      }
    }
    return false;
  }
}
