package dev.coro.internal.save.code;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.script.Twin;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The runtime's own twins that make frames. Their calls are saved under the names in their {@code
 * Twinned} marks, so that a save does not depend on the release of coro.
 */
public final class Records {
  private final List<Class<?>> hosts;
  private volatile @Nullable Map<String, Script> scripts;

  /** Takes the classes that have such twins. They are read when a load first needs one. */
  public Records(List<Class<?>> hosts) {
    this.hosts = List.copyOf(hosts);
  }

  /**
   * Returns all that the format depends on: a line for each wait, with its record's name, its
   * number there, what it calls, and the type and name of each value. A twin with no name is listed
   * too.
   */
  public List<String> listing() {
    List<String> lines = new ArrayList<>();
    for (Map.Entry<String, Script> named : scripts().entrySet()) {
      Twin twin = named.getValue().twin();
      for (int i = 0; i < twin.points().size(); i++) {
        List<String> values =
            new Pause(named.getValue(), i)
                .held.values().stream()
                    .map(value -> (value.type() + " " + value.name()).strip())
                    .toList();
        lines.add(named.getKey() + " " + i + " " + twin.points().get(i).callee() + " " + values);
      }
    }
    return lines;
  }

  Script find(String name) {
    Script script = scripts().get(name);
    if (script == null || script.twin().recordName().isEmpty()) {
      throw Refusal.forbidden(
          "the save has the unknown wait \""
              + name
              + "\". Load it with the version of coro that wrote it");
    }
    return script;
  }

  private Map<String, Script> scripts() {
    Map<String, Script> known = scripts;
    if (known == null) {
      known = new TreeMap<>();
      for (Class<?> host : hosts) {
        add(host, known);
      }
      scripts = known;
    }
    return known;
  }

  private static void add(Class<?> host, Map<String, Script> known) {
    ClassTable table = ClassTable.of(host);
    if (table == null) {
      throw new IllegalStateException(host.getName() + " is not woven, or names no record");
    }
    for (Script script : table.scripts) {
      if (script.body.twin() != null) {
        String name = script.twin().recordName();
        String key =
            name.isEmpty() ? "(no name) " + host.getName() + "#" + script.outline().name() : name;
        if (known.put(key, script) != null && !name.isEmpty()) {
          throw new IllegalStateException("two twins have the record name " + name);
        }
      }
    }
  }
}
