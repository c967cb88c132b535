package dev.coro.internal.save.builtin;

import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;
import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The built-in kinds that keep no state, by class and by name. */
final class Catalog {
  private final Map<Class<?>, Kind<?>> byClass = new HashMap<>();
  private final Map<String, Kind<?>> byName = new HashMap<>();

  void add(Kind<?> kind, Class<?>... types) {
    byName.put(kind.name(), kind);
    for (Class<?> type : types) {
      byClass.put(type, kind);
    }
  }

  /** Adds an immutable type whose hash does not come from its parts. */
  <T> void value(
      String name, Class<T> type, BiConsumer<T, Output> write, Function<Input, Object> read) {
    add(new Built<>(name, false, write, read), type);
  }

  /**
   * Adds an immutable type, given by a sample as its class is not public, that hashes its parts.
   */
  <T> void holder(
      String name, T sample, BiConsumer<T, Output> write, Function<Input, Object> read) {
    add(new Built<>(name, true, write, read), sample.getClass());
  }

  /** Adds the only instance of a class. */
  void singleton(String name, Object instance) {
    add(new Built<>(name, false, (object, out) -> {}, in -> instance), instance.getClass());
  }

  @Nullable Kind<?> of(Class<?> type) {
    return byClass.get(type);
  }

  @Nullable Kind<?> named(String name) {
    return byName.get(name);
  }
}
