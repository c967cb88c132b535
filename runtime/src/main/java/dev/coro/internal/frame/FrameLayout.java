package dev.coro.internal.frame;

import dev.coro.internal.platform.Platform;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** What a frame class knows about its method: where its waits are, and what its fields hold. */
public final class FrameLayout {
  /**
   * A field of a frame class.
   *
   * @param descriptor its type
   * @param usage a character per wait: {@link Contract#DEAD}, or which of the names it has there
   * @param names separated by semicolons; each is the first letter of the local's declared type and
   *     then its name, or is empty for a value that the source does not show
   */
  public record Variable(String descriptor, String usage, String names) {
    public boolean isReference() {
      return descriptor.length() > 1;
    }

    void describe(int pc, @Nullable Object value, Map<String, @Nullable Object> locals) {
      if (usage.charAt(pc) == Contract.DEAD) {
        return;
      }
      String name = names.split(";", -1)[usage.charAt(pc) - Contract.FIRST_NAME];
      if (name.isEmpty() || name.startsWith("$i$", 1)) { // Kotlin's marks of inlined code
        return;
      }
      Object shown = value;
      if (name.charAt(0) == 'Z' && value instanceof Integer bit) {
        shown = bit != 0;
      } else if (name.charAt(0) == 'C' && value instanceof Integer code) {
        shown = (char) code.intValue();
      }
      locals.put(name.substring(1), shown);
    }
  }

  private final Class<?> host;
  private final boolean ofRuntime;
  private final String method;
  private final String sourceFile;
  private final String guarded;
  private final List<Variable> variables;
  private final boolean permanent;
  private volatile String lines;

  /**
   * Makes a layout.
   *
   * @param sourceFile empty if unknown
   * @param lines a character per wait: its line, or 0 if unknown
   * @param guarded a character per wait: '1' if an exception handler covers it. From version 2
   *     there may follow, for each wait, a semicolon and the names of the locals that can only be
   *     null there, and so have no field. Slashes separate those.
   */
  public FrameLayout(
      Class<?> host,
      boolean ofRuntime,
      String method,
      String sourceFile,
      String lines,
      String guarded,
      List<Variable> variables) {
    this.host = host;
    this.ofRuntime = ofRuntime;
    this.method = method;
    this.sourceFile = sourceFile;
    this.lines = lines;
    this.guarded = guarded;
    this.variables = variables;
    this.permanent = ClassLifetimes.outlives(host, Frame.class);
  }

  public Class<?> host() {
    return host;
  }

  /**
   * Returns whether the host is the runtime's, which its name does not tell once it is obfuscated.
   */
  public boolean isOfRuntime() {
    return ofRuntime;
  }

  public String method() {
    return method;
  }

  public List<Variable> variables() {
    return variables;
  }

  /** Takes over the lines of code that a hot swap has moved but not changed. */
  public void moveTo(FrameLayout swapped) {
    lines = swapped.lines;
  }

  /** Returns where a wait is. */
  public StackTraceElement place(int pc) {
    int line = lines.charAt(pc) == 0 ? -1 : lines.charAt(pc);
    String file = sourceFile.isEmpty() ? null : sourceFile;
    if (Platform.isLinked()) {
      return new StackTraceElement(host.getName(), method, file, line);
    }
    return new StackTraceElement(
        null, host.getModule().getName(), null, host.getName(), method, file, line);
  }

  /** Adds the live locals that have no field. */
  void describeNulls(int pc, Map<String, @Nullable Object> locals) {
    String[] waits = guarded.split(";", -1);
    if (pc + 1 < waits.length && !waits[pc + 1].isEmpty()) {
      for (String name : waits[pc + 1].split("/", -1)) {
        locals.put(name, null);
      }
    }
  }

  boolean isGuarded(int pc) {
    return guarded.charAt(pc) == '1';
  }

  /** Returns whether the host stays loaded for as long as the runtime does. */
  boolean isPermanent() {
    return permanent;
  }
}
