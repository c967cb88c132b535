package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.link.Mocks;
import java.lang.StackWalker.StackFrame;
import java.lang.instrument.ClassFileTransformer;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Watches what other agents do to classes, and changes nothing. It runs after {@link Transformer}.
 */
final class OtherAgents implements ClassFileTransformer {
  private static final String JACOCO_MARK = "$jacoco";

  /** The class that this thread has just woven. */
  private record Expected(String name, boolean covered) {}

  private static final ThreadLocal<Expected> EXPECTED = new ThreadLocal<>();
  private final Loaders loaders;
  private final Log log;

  OtherAgents(Loaders loaders, Log log) {
    this.loaders = loaders;
    this.log = log;
  }

  void expect(String name, byte[] original) {
    EXPECTED.set(new Expected(name, hasProbes(original)));
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String name,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    Expected woven = loader == null ? null : EXPECTED.get();
    if (woven != null && woven.name().equals(name)) {
      EXPECTED.remove();
      if (!woven.covered() && hasProbes(bytes)) {
        log.warn(
            "jacoco",
            "JaCoCo's agent comes after coro's, so it will report no coverage for classes that wait. Put its -javaagent first.");
      }
    } else if (redefined != null && name != null) {
      retransformed(loader, name);
    }
    return null;
  }

  private void retransformed(@Nullable ClassLoader loader, String name) {
    List<StackFrame> frames = new ArrayList<>();
    StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE).forEach(frames::add);
    for (StackFrame frame : frames) {
      if (frame.getClassName().startsWith("org.mockito.")) {
        Mocks.expect(frame.getDeclaringClass().getClassLoader());
        return;
      }
    }
    LoaderState state = loaders.known(loader);
    if (state != null && !state.woven.getOrDefault(name, Set.of()).isEmpty()) {
      log.warn(
          "retransform",
          "Another agent has retransformed "
              + RuntimeNames.dotted(name)
              + ". Coroutines run copies of its waiting methods, which may lack that agent's changes. If they matter, add exclude="
              + RuntimeNames.dotted(name)
              + " to coro's options.");
    }
  }

  private static boolean hasProbes(byte[] bytes) {
    return new String(bytes, StandardCharsets.ISO_8859_1).contains(JACOCO_MARK);
  }
}
