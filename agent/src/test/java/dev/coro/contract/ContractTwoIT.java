package dev.coro.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.Coroutines;
import dev.coro.internal.frame.Carrier;
import dev.coro.testing.Jdk;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Runs the {@link StoredClasses} of release 0.2.0, which save and load in every frame. */
class ContractTwoIT {
  private static final List<String> OUTPUT = List.of("gate", "well", "null 7 2 3", "refused");

  @TempDir static Path folder;
  private static Path classes;

  @BeforeAll
  static void assemble() throws Exception {
    classes = StoredClasses.assemble("contract2", folder);
  }

  @Test
  void runWithNoAgent() throws Exception {
    String path = Jdk.path(classes, Jdk.AGENT_JAR);
    assertEquals(OUTPUT, Jdk.java(folder, "-cp", path, "Saved").out().lines().toList());
  }

  @Test
  void runUnderTheAgent() throws Exception {
    assertEquals(
        OUTPUT, Jdk.java(folder, Jdk.AGENT, "-cp", classes, "Saved").out().lines().toList());
  }

  @Test
  void useAllThatTheContractHasAdded() throws Exception {
    List<String> used = StoredClasses.internalsUsedBy(classes);
    List<String> added =
        List.of(
            "frame/Receivers.isExactly",
            "link/Bootstraps.entry",
            "link/Bootstraps.loadable",
            "link/Bootstraps.noted",
            "loop/Iterators.repool",
            "loop/Iterators.unpool",
            "loop/Tracking.descendingIterator",
            "loop/Tracking.iterator",
            "loop/Tracking.listIterator");
    assertTrue(used.containsAll(added), used::toString);
  }

  @Test
  void theTwinOfEachWaitIsPublicAndHiddenFromCompilers() {
    List<Method> twins =
        Stream.of(Coroutines.class.getDeclaredMethods())
            .filter(method -> List.of(method.getParameterTypes()).contains(Carrier.class))
            .toList();
    assertFalse(twins.isEmpty());
    for (Method twin : twins) {
      assertTrue(Modifier.isPublic(twin.getModifiers()) && twin.isSynthetic(), twin::toString);
    }
  }
}
