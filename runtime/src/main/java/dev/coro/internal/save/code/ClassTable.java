package dev.coro.internal.save.code;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FrameAccess;
import dev.coro.internal.link.TableEntry;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.script.Body;
import dev.coro.internal.script.Swaps;
import java.lang.invoke.MethodHandle;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** The scripts of one version of a woven class, as its table describes them. */
final class ClassTable {
  private static final class Versions {
    final @Nullable MethodHandle table;
    final Map<String, ClassTable> replaced = new ConcurrentHashMap<>();
    volatile @Nullable ClassTable current;

    Versions(Class<?> host) {
      table = TableEntry.tableOf(host);
    }
  }

  private static final ClassValue<Versions> VERSIONS =
      new ClassValue<>() {
        @Override
        protected Versions computeValue(Class<?> host) {
          return new Versions(host);
        }
      };

  /** Its sites are copies of those of a class's serializable lambdas. */
  private static final String DESERIALIZER = "$deserializeLambda$";

  final Class<?> host;
  final List<Script> scripts = new ArrayList<>();

  /** Null if a hot swap had replaced this version before it was read. */
  private final @Nullable TableEntry description;

  private final Map<Long, Script> byFrameHash = new HashMap<>();
  private final Map<Class<?>, Maker> byLambdaClass = new ConcurrentHashMap<>();

  private ClassTable(Class<?> host, String text, @Nullable TableEntry description) {
    this.host = host;
    this.description = description;
    for (Body body : Body.ofText(text)) {
      Script script = new Script(this, body);
      scripts.add(script);
      if (body.twin() != null) {
        byFrameHash.put(body.twin().hash(), script);
      }
    }
    for (Script script : scripts) {
      if (!script.body.isLambda() && !script.outline().name().equals(DESERIALIZER)) {
        script.adoptLambdas();
      }
    }
  }

  /**
   * Returns the table of a class as it is now, or null if it has none. This initializes the class.
   */
  static @Nullable ClassTable of(Class<?> host) {
    Versions versions = VERSIONS.get(host);
    if (versions.table == null) {
      return null;
    }
    TableEntry description = entry(host, 0);
    ClassTable current = versions.current;
    if (current == null || current.description != description) {
      current = new ClassTable(host, description.text(), description);
      versions.current = current;
    }
    return current;
  }

  /**
   * Returns the script that has made a frame, which a hot swap may have replaced since; or null.
   */
  static @Nullable Script scriptOf(Frame frame) {
    Class<?> host = frame.layout().host();
    ClassTable current = of(host);
    Script script = current == null ? null : current.byFrameHash.get(FrameAccess.hash(frame));
    for (String text : Swaps.replaced(host)) {
      if (script == null) {
        ClassTable old =
            VERSIONS
                .get(host)
                .replaced
                .computeIfAbsent(text, unused -> new ClassTable(host, text, null));
        script = old.byFrameHash.get(FrameAccess.hash(frame));
      }
    }
    return script;
  }

  /** Returns an entry of the table that a class has now. */
  static TableEntry entry(Class<?> host, int number) {
    try {
      return TableEntry.of(Objects.requireNonNull(VERSIONS.get(host).table), number);
    } catch (Throwable e) {
      throw unchecked(e);
    }
  }

  /** Returns what to throw for a failure to link. An error is thrown as it is. */
  static RuntimeException unchecked(Throwable failure) {
    if (failure instanceof Error error) {
      throw error;
    }
    return failure instanceof RuntimeException unchecked
        ? unchecked
        : new IllegalStateException(failure);
  }

  /** Returns the site that makes objects of a lambda's class, or null if there is none. */
  @Nullable Maker makerOf(Class<?> lambda) {
    Maker maker = byLambdaClass.get(lambda);
    if (maker == null) {
      try {
        List<Object> key = TableEntry.keyOf(host, lambda);
        maker = key == null ? null : makerFor(key);
      } catch (Throwable e) {
        throw unchecked(e);
      }
      if (maker != null) {
        byLambdaClass.put(lambda, maker);
      }
    }
    return maker;
  }

  /** After a hot swap, a site may have another number. One that asks for the same will do. */
  private @Nullable Maker makerFor(List<Object> key) {
    Maker alike = null;
    for (Script script : scripts) {
      for (Maker maker : script.makers) {
        List<Object> other = maker.key();
        if (other.equals(key)) {
          return maker;
        }
        if (other.size() == key.size()
            && other.subList(1, other.size()).equals(key.subList(1, key.size()))) {
          alike = maker;
        }
      }
    }
    return alike;
  }

  /** Returns the refusal of something whose class lacks what saves need. */
  static Refusal lacksAdditions(String what, Class<?> host) {
    if (TableEntry.isOfFirstContract(host)) {
      return Refusal.unsavable(
          what
              + " cannot be saved, as "
              + host.getName()
              + " was woven by coro 0.1. Weave it again with this release");
    }
    return Refusal.unsavable(
        what
            + " cannot be saved, as "
            + host.getName()
            + " was not woven for saved games. Weave it again with --saves, or give the agent the option saves, and do not exclude it");
  }
}
