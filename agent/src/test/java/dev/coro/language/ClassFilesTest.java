package dev.coro.language;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.management.ThreadMXBean;
import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.analysis.Analysis;
import dev.coro.agent.internal.classfile.ClassSource;
import dev.coro.agent.internal.index.ClassIndex;
import dev.coro.agent.internal.index.Scan;
import dev.coro.agent.internal.rewrite.Weaver;
import dev.coro.testing.Jdk;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import org.junit.jupiter.api.Assertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What the index and the weaver make of class files that are woven, too new or corrupt. */
class ClassFilesTest {
  private static final int FUTURE = 99;
  private static final int FIRST_CONSTANT = 10;
  private static final Analysis ROOT = Analysis.root();
  private static Map<String, byte[]> classes;

  @BeforeAll
  static void compile() throws Exception {
    List<Path> sources = Fixtures.sources("java8", "java17", "javac", "harness/common");
    // The agent's jar is not packaged yet.
    String path = System.getProperty("java.class.path");
    classes = Weaving.read(Jdk.compile(Fixtures.folder("class-files"), sources, "-cp", path));
  }

  @ParameterizedTest
  @ValueSource(booleans = {false, true})
  void weavingTwiceChangesNothing(boolean saves) {
    Map<String, byte[]> once = weave(classes, saves);
    Map<String, byte[]> twice = weave(once, saves);
    assertFalse(Arrays.equals(classes.get("Handlers"), once.get("Handlers")));
    once.forEach((name, bytes) -> assertArrayEquals(bytes, twice.get(name), name));
  }

  @Test
  void aFutureVersionIsWovenAndKept() {
    Map<String, byte[]> future = new TreeMap<>(classes);
    future.replaceAll((name, bytes) -> Weaving.withVersion(bytes, FUTURE));
    Map<String, byte[]> woven = weave(future);
    weave(classes)
        .forEach(
            (name, bytes) ->
                assertArrayEquals(Weaving.withVersion(bytes, FUTURE), woven.get(name), name));
  }

  @Test
  void aFutureConstantIsRefusedWithTheVersion() {
    byte[] bytes = Weaving.withVersion(classes.get("Handlers"), FUTURE);
    bytes[FIRST_CONSTANT] = 42;
    List<String> warnings = index("Handlers", bytes);
    assertEquals(1, warnings.size());
    assertTrue(warnings.get(0).contains("version " + FUTURE), warnings.get(0));
  }

  /** The tests that use the verifier as their oracle count on this. */
  @Test
  void listingMethodsVerifies() {
    Map<String, byte[]> broken = new TreeMap<>(classes);
    String text = new String(classes.get("Handlers"), ISO_8859_1);
    broken.put("Handlers", text.replace("StackMapTable", "StackMapTabl_").getBytes(ISO_8859_1));
    ClassLoader loader = Weaving.loader(broken);
    assertThrows(
        VerifyError.class, () -> Class.forName("Handlers", false, loader).getDeclaredMethods());
  }

  @Test
  @Timeout(value = 600, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void mutatedFilesNeitherCrashNorHangNorExhaustTheIndex() {
    ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
    List<String> names = List.copyOf(classes.keySet());
    int rounds = Integer.getInteger("coro.mutations", 20_000);
    int refused = 0;
    for (int seed = 0; seed < rounds; seed++) {
      String name = names.get(seed % names.size());
      byte[] bytes = mutate(classes.get(name), new Random(seed * 0x9E3779B97F4A7C15L));
      long before = threads.getCurrentThreadAllocatedBytes();
      String subject = name + " with seed " + seed;
      try {
        refused += index(name, bytes).size();
      } catch (RuntimeException | VirtualMachineError e) {
        throw new AssertionError(subject, e);
      }
      long allocated = threads.getCurrentThreadAllocatedBytes() - before;
      assertTrue(allocated < 32 << 20, subject + " took " + allocated + " bytes");
    }
    assertTrue(refused > rounds / 20 && refused < rounds * 0.95, refused + " were refused");
  }

  private static byte[] mutate(byte[] original, Random random) {
    if (random.nextInt(10) == 0) {
      return Arrays.copyOf(original, random.nextInt(original.length));
    }
    byte[] bytes = original.clone();
    for (int count = 1 + random.nextInt(3); count > 0; count--) {
      int at = random.nextInt(bytes.length - 4);
      switch (random.nextInt(5)) {
        case 0 -> bytes[at] = (byte) (bytes[at] ^ (1 << random.nextInt(8)));
        case 1 -> bytes[at] = (byte) random.nextInt();
        case 2 -> Arrays.fill(bytes, at, at + 2, (byte) 0);
        case 3 -> Arrays.fill(bytes, at, at + 4, (byte) -1);
        default -> System.arraycopy(bytes, random.nextInt(bytes.length - 4), bytes, at, 4);
      }
    }
    return bytes;
  }

  /** Does what the agent does with a class path of one class, and returns the warnings. */
  private static List<String> index(String name, byte[] bytes) {
    ClassSource source =
        new ClassSource() {
          @Override
          public Collection<String> list() {
            return List.of(name);
          }

          @Override
          public byte[] read(String wanted) {
            return wanted.equals(name) ? bytes : null;
          }
        };
    List<String> warnings = new ArrayList<>();
    new Analysis(ROOT, new ClassIndex(ROOT.index(), List.of(source)), false)
        .add(Scan.of(List.of(source), any -> true, new Log(warnings::add, false), false));
    return warnings;
  }

  private static Map<String, byte[]> weave(Map<String, byte[]> originals) {
    return weave(originals, false);
  }

  private static Map<String, byte[]> weave(Map<String, byte[]> originals, boolean saves) {
    Weaver weaver = Weaving.of(originals.values(), Assertions::fail, saves);
    Map<String, byte[]> woven = new TreeMap<>(originals);
    woven.replaceAll(
        (name, bytes) -> {
          Weaver.Woven result = weaver.weave(bytes);
          return result == null ? bytes : result.bytes();
        });
    return woven;
  }
}
