package dev.coro.agent.internal.launch;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertNull;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.analysis.Plan;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.index.ClassIndex;
import dev.coro.agent.internal.rewrite.Weaver;
import java.io.IOException;
import java.io.InputStream;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;

class PreparedTest {
  private final Analysis root = Analysis.root();
  private final Analysis analysis =
      new Analysis(root, new ClassIndex(root.index(), List.of()), false);
  private final Plan plan = new Plan(analysis, true, List.of());
  private final byte[] bytes = bytesOf(RehearsalScript.class);
  private final ClassInfo script = ClassInfo.ofInput(bytes);
  private final Set<String> loaded = new HashSet<>();
  private final Prepared prepared = new Prepared(plan, List.of(script), loaded);

  PreparedTest() throws IOException {
    analysis.add(List.of(script));
  }

  private static byte[] bytesOf(Class<?> type) throws IOException {
    try (InputStream in = type.getResourceAsStream(type.getSimpleName() + ".class")) {
      return in.readAllBytes();
    }
  }

  @Test
  void givesOnceWhatTheWeaverWould() {
    prepared.run();
    assertArrayEquals(
        new Weaver(plan, new Log(null, false), false).weave(bytes).bytes(),
        prepared.take(script.name, bytes).bytes());
    assertNull(prepared.take(script.name, bytes));
  }

  @Test
  void notForAClassThatWasChangedOnItsWay() {
    prepared.run();
    assertNull(prepared.take(script.name, Arrays.copyOf(bytes, bytes.length + 1)));
  }

  @Test
  void notOnceOtherClassesHaveBecomeKnown() throws IOException {
    prepared.run();
    analysis.add(List.of(ClassInfo.ofInput(bytesOf(PreparedTest.class))));
    assertNull(prepared.take(script.name, bytes));
  }

  @Test
  void keepsNothingForAClassThatHasLoaded() {
    loaded.add(script.name);
    prepared.run();
    assertNull(prepared.take(script.name, bytes));
  }
}
