package dev.coro.contract;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import dev.coro.testing.Jdk;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.junit.jupiter.api.Test;

/** The packages of the shipped jar depend one way, as jdeps sees them. */
class LayersIT {
  private static final Pattern EDGE = Pattern.compile("(dev\\.coro\\S*)\\s+-> (dev\\.coro\\S*)");

  private final Map<String, Set<String>> uses = new TreeMap<>();

  LayersIT() {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    String jar = Jdk.AGENT_JAR.toString();
    assertEquals(
        0, ToolProvider.findFirst("jdeps").orElseThrow().run(out, out, "-verbose:package", jar));
    EDGE.matcher(text.toString())
        .results()
        .filter(edge -> !edge.group(2).contains(".asm"))
        .forEach(
            edge ->
                uses.computeIfAbsent(edge.group(1), from -> new TreeSet<>()).add(edge.group(2)));
    assertTrue(uses.get("dev.coro").contains("dev.coro.internal.schedule"));
  }

  @Test
  void thereIsNoCycle() {
    // Takes away the top and the bottom layer, until only cycles are left.
    int before;
    do {
      before = uses.size();
      uses.values().forEach(used -> used.retainAll(uses.keySet()));
      uses.values().removeIf(Set::isEmpty);
      uses.keySet().removeIf(name -> uses.values().stream().noneMatch(used -> used.contains(name)));
    } while (uses.size() < before);
    assertEquals(Map.of(), uses);
  }

  @Test
  void theRuntimesInternalsKnowNeitherTheApiNorTheAgent() {
    uses.keySet().removeIf(name -> !name.startsWith("dev.coro.internal."));
    uses.values().forEach(used -> used.removeIf(name -> name.startsWith("dev.coro.internal.")));
    uses.values().removeIf(Set::isEmpty);
    assertEquals(Map.of(), uses);
  }
}
