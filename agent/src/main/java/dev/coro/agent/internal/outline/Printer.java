package dev.coro.agent.internal.outline;

import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.script.Local;
import dev.coro.internal.script.Print;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Type;

/** Builds a {@link Print}. Saves hold its hashes, so what it makes of an input never changes. */
final class Printer {
  /** As in {@code Game$1}, {@code Game$2Chant} and {@code access$100}. */
  private static final Pattern NUMBER = Pattern.compile("\\$[0-9]+");

  private final boolean hasNames;
  private final Map<String, Integer> symbols = new LinkedHashMap<>();
  private long shape;
  private long names;

  /** Begins a print of code that has, or lacks, the names of its locals. */
  Printer(boolean hasNames) {
    this.hasNames = hasNames;
  }

  Print print() {
    return new Print(shape, hasNames ? names | 1 : 0, List.copyOf(symbols.keySet()));
  }

  Printer number(long value) {
    shape = Print.mix(shape, value);
    return this;
  }

  Printer text(String text) {
    shape = Print.mix(shape, text);
    return this;
  }

  Printer local(String name) {
    names = Print.mix(names, name);
    return this;
  }

  Printer include(Print part) {
    names = Print.mix(names, part.names());
    for (String symbol : part.symbols()) {
      symbol(symbol);
    }
    return number(part.shape());
  }

  /** Takes an internal name, or the descriptor of an array. */
  Printer className(String name) {
    if (name.startsWith("[")) {
      return descriptor(name);
    }
    return isFixed(name) ? text(name) : symbol(unnumbered(RuntimeNames.dotted(name)));
  }

  Printer member(String owner, String name) {
    if (owner.startsWith("[") || isFixed(owner)) {
      return className(owner).text(name);
    }
    return symbol(unnumbered(RuntimeNames.dotted(owner) + "#" + name));
  }

  /** Takes that of a field or of a method. */
  Printer descriptor(String descriptor) {
    int at = 0;
    while (at < descriptor.length()) {
      char letter = descriptor.charAt(at++);
      number(letter);
      if (letter == 'L') {
        int end = descriptor.indexOf(';', at);
        className(descriptor.substring(at, end));
        at = end + 1;
      }
    }
    return this;
  }

  /** Takes a constant of a class file. */
  Printer constant(Object value) {
    if (value instanceof Type type) {
      return number('T').descriptor(type.getDescriptor());
    }
    if (value instanceof Handle handle) {
      return number('H').member(handle.getOwner(), handle.getName()).descriptor(handle.getDesc());
    }
    if (value instanceof ConstantDynamic dynamic) {
      for (int i = 0; i < dynamic.getBootstrapMethodArgumentCount(); i++) {
        constant(dynamic.getBootstrapMethodArgument(i));
      }
      return text(dynamic.getName()).descriptor(dynamic.getDescriptor());
    }
    return text(Local.initializerOf(value));
  }

  private Printer symbol(String symbol) {
    Integer known = symbols.putIfAbsent(symbol, symbols.size());
    return number(known == null ? symbols.size() - 1 : known);
  }

  private static String unnumbered(String name) {
    return name.indexOf('$') < 0 ? name : NUMBER.matcher(name).replaceAll("\\$");
  }

  /** Returns whether a class is one that no release of a game renames. */
  private static boolean isFixed(String name) {
    return name.startsWith("java/") || RuntimeNames.isRuntime(name);
  }
}
