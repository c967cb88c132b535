package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.MethodCode;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.rewrite.Weaver;
import dev.coro.internal.link.Mocks;
import java.lang.StackWalker.StackFrame;
import java.lang.instrument.ClassFileTransformer;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.security.ProtectionDomain;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicInteger;
import org.jspecify.annotations.Nullable;

/**
 * Watches what other agents do to classes, and changes nothing. It runs after {@link Transformer}.
 */
final class OtherAgents implements ClassFileTransformer {
  private static final String JACOCO_MARK = "$jacoco";

  /** The classes that this thread has just woven. An agent in between may load more of them. */
  private static final ThreadLocal<Map<String, Weaver.Woven>> EXPECTED = new ThreadLocal<>();

  /** Each such warning has the same cure, so a few are enough. */
  private static final int MAX_UNCHECKED_WARNINGS = 10;

  private final AtomicInteger unchecked = new AtomicInteger();
  private final LaterAgents laterAgents = new LaterAgents();
  private final Loaders loaders;
  private final Log log;

  OtherAgents(Loaders loaders, Log log) {
    this.loaders = loaders;
    this.log = log;
  }

  /** Says what a class looks like as it leaves {@link Transformer}. */
  void expect(String name, Weaver.Woven woven) {
    if (EXPECTED.get() == null) {
      EXPECTED.set(new HashMap<>());
    }
    EXPECTED.get().put(name, woven);
  }

  @Override
  public byte @Nullable [] transform(
      @Nullable ClassLoader loader,
      @Nullable String givenName,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    String name = givenName != null ? givenName : ClassFiles.nameOf(bytes);
    if (name == null || (loader == null && redefined == null)) {
      return null;
    }
    if (loader != null) {
      laterAgents.notice(name);
    }
    Map<String, Weaver.Woven> expected = EXPECTED.get();
    Weaver.Woven woven = expected == null ? null : expected.remove(name);
    if (woven != null) {
      compare(name, woven, bytes);
      warnIfUnchecked(name, woven);
    } else if (redefined != null) {
      retransformed(loader, name);
    }
    return null;
  }

  private void compare(String name, Weaver.Woven woven, byte[] now) {
    if (Arrays.equals(woven.bytes(), now)) {
      return;
    }
    if (hasProbes(now) && !hasProbes(woven.bytes())) {
      log.warn(
          "jacoco " + name,
          "JaCoCo's agent comes after coro's, so it will report no coverage for "
              + RuntimeNames.dotted(name)
              + ". Put its -javaagent first.");
      return;
    }
    Map<String, ByteBuffer> before = MethodCode.of(woven.bytes());
    Map<String, ByteBuffer> after = MethodCode.of(now);
    Set<String> skipped = new TreeSet<>();
    for (String method : woven.twins()) {
      String twin = RuntimeNames.twinDescriptor(method);
      if (!Objects.equals(before.get(method), after.get(method))
          && Objects.equals(before.get(twin), after.get(twin))) {
        skipped.add(method.substring(0, method.indexOf('(')));
      }
    }
    if (!skipped.isEmpty()) {
      log.warn(
          "changed " + name,
          "Another agent has changed "
              + RuntimeNames.dotted(name)
              + " after coro wove it. Coroutines run copies of "
              + String.join(", ", skipped)
              + ", which lack those changes. Put that agent's -javaagent before coro's; if it is there already, it retransforms, and only exclude="
              + RuntimeNames.dotted(name)
              + " in coro's options keeps its changes.");
    }
  }

  private void warnIfUnchecked(String name, Weaver.Woven woven) {
    String later = laterAgents.found();
    if (later != null
        && !woven.twins().isEmpty()
        && unchecked.incrementAndGet() <= MAX_UNCHECKED_WARNINGS) {
      log.warn(
          "unchecked " + name,
          "The agent "
              + later
              + " runs after coro's, which cannot see whether it changes "
              + RuntimeNames.dotted(name)
              + " or other classes that wait. Coroutines would skip such changes. Put its -javaagent before coro's.");
    }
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
          "retransform " + name,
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
