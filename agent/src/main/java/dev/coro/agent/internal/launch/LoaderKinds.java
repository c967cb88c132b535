package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.source.JdkSource;
import java.net.URLClassLoader;

/** What a class loader's own class says about where its classes come from. */
final class LoaderKinds {
  private LoaderKinds() {}

  /** Returns whether it names its jars and folders. */
  static boolean isListable(ClassLoader loader) {
    return loader instanceof URLClassLoader || loader == applicationLoader();
  }

  /** Returns whether the program has written it, so that it may find classes anywhere. */
  static boolean isCustom(ClassLoader loader) {
    return !JdkSource.isJdkModule(loader.getClass().getModule().getName());
  }

  static boolean isOrHasCustomParent(ClassLoader loader) {
    for (ClassLoader next = loader; next != null; next = next.getParent()) {
      if (isCustom(next)) {
        return true;
      }
    }
    return false;
  }

  /** Returns whether it is the loader of {@code java Main.java}. */
  static boolean isSourceLauncher(ClassLoader loader) {
    return loader.getClass().getName().startsWith("com.sun.tools.javac.launcher.");
  }

  /** Returns the JDK's loader of the class path, which a program's system loader has as parent. */
  private static ClassLoader applicationLoader() {
    ClassLoader loader = ClassLoader.getSystemClassLoader();
    while (loader.getClass().getClassLoader() != null && loader.getParent() != null) {
      loader = loader.getParent();
    }
    return loader;
  }
}
