package dev.coro.language;

import static java.util.stream.Collectors.toSet;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.classfile.MethodInfo;
import dev.coro.agent.internal.rewrite.Weaver;
import dev.coro.agent.internal.rewrite.model.Additions;
import dev.coro.internal.frame.Carrier;
import java.io.IOException;
import java.lang.reflect.Method;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Forces a twin for every eligible method of real libraries, with a wait at every call that does
 * not go to the JDK, and has the JVM verify every class.
 */
@Tag("full")
class RealJarsTest {
  @ParameterizedTest
  @EnumSource(names = {"NONE", "ALL"})
  void everyTwinVerifies(Additions additions) throws Exception {
    Map<String, byte[]> originals = libraries();
    Map<String, byte[]> woven = new TreeMap<>(originals);
    Map<String, Integer> twinCounts = new TreeMap<>();
    List<String> warnings = new ArrayList<>();
    Weaver weaver = Weaving.ofEveryCall(warnings::add);
    originals.forEach(
        (name, bytes) -> {
          Set<String> twins =
              new ClassInfo(bytes, null)
                  .methods().values().stream()
                      .filter(MethodInfo::canHaveTwin)
                      .map(MethodInfo::signature)
                      .collect(toSet());
          Weaver.Woven result = weaver.weave(bytes, twins, additions);
          if (result != null) {
            woven.put(name, result.bytes());
            twinCounts.put(name.replace('/', '.'), twins.size());
          }
        });
    List<String> tooLarge = warnings.stream().filter(text -> text.contains("too large")).toList();
    assertEquals(tooLarge, warnings);

    ClassLoader before = Weaving.loader(originals);
    ClassLoader after = Weaving.loader(woven);
    int classes = 0;
    int methods = 0;
    for (Map.Entry<String, Integer> entry : twinCounts.entrySet()) {
      if (links(entry.getKey(), before)) {
        int twins = verifiedTwins(entry.getKey(), after);
        assertEquals(entry.getValue(), twins, entry.getKey());
        classes++;
        methods += twins;
      }
    }
    System.out.printf(
        "Verified %d twins in %d of %d classes. Too large: %s%n",
        methods, classes, originals.size(), tooLarge);
    assertTrue(methods > 50_000, "only " + methods + " twins");
    assertTrue(tooLarge.size() < 10, tooLarge::toString);
  }

  private static Map<String, byte[]> libraries() throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    for (Path jar : Fixtures.files(Fixtures.JARS, ".jar")) {
      try (FileSystem files = FileSystems.newFileSystem(jar)) {
        classes.putAll(Weaving.read(files.getPath("/")));
      }
    }
    return classes;
  }

  /** A few classes need an optional dependency. */
  private static boolean links(String name, ClassLoader loader) throws ClassNotFoundException {
    try {
      return verifiedTwins(name, loader) == 0;
    } catch (NoClassDefFoundError e) {
      return false;
    }
  }

  /** HotSpot links, and so verifies, a class before it lists its methods. */
  private static int verifiedTwins(String name, ClassLoader loader) throws ClassNotFoundException {
    int twins = 0;
    for (Method method : Class.forName(name, false, loader).getDeclaredMethods()) {
      twins += Arrays.asList(method.getParameterTypes()).contains(Carrier.class) ? 1 : 0;
    }
    return twins;
  }
}
