package dev.coro.internal.save.settings;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Everything that a game says about saving its objects. It is immutable, and cheap to build. */
public final class Settings {
  /** The objects of a type, which are saved by the names that the game gives them. */
  public record Externals(
      Class<?> type,
      Function<Object, @Nullable String> nameOf,
      Function<String, @Nullable Object> find) {}

  /** The objects of a type, which are saved as objects of another. */
  public record Adapter(
      Class<?> type,
      Class<?> form,
      Function<Object, @Nullable Object> write,
      Function<@Nullable Object, @Nullable Object> read) {}

  /** What runs on each loaded object of a type. */
  public record Hook(Class<?> type, Consumer<Object> action) {}

  /** Gives an added or retyped field its value, from the saved fields by their saved names. */
  public interface Migration {
    @Nullable Object valueFrom(Map<String, @Nullable Object> saved);
  }

  private final AllowList allowed;
  private final Renames renames;
  private final List<Class<?>> statics;
  private final Map<String, Object> named;
  private final List<Externals> externals;
  private final List<Adapter> adapters;
  private final List<Hook> hooks;
  private final Map<Field, Migration> migrations;
  private final long maxHeap;
  private final ClassLoader loader;
  private final AtomicInteger lastCount = new AtomicInteger();

  Settings(SettingsBuilder from, ClassLoader loader) {
    this.allowed = new AllowList(from.allowed);
    this.renames = new Renames(from.renames);
    this.statics = List.copyOf(from.statics);
    this.named = Collections.unmodifiableMap(new LinkedHashMap<>(from.named));
    this.externals = List.copyOf(from.externals.values());
    this.adapters = List.copyOf(from.adapters.values());
    this.hooks = List.copyOf(from.hooks);
    this.migrations = Map.copyOf(from.migrations);
    this.maxHeap = from.maxHeap;
    this.loader = loader;
  }

  /** How many objects the last save or snapshot reached. It only sizes the next one's tables. */
  public AtomicInteger lastCount() {
    return lastCount;
  }

  public static SettingsBuilder builder() {
    return new SettingsBuilder();
  }

  public AllowList allowed() {
    return allowed;
  }

  public Renames renames() {
    return renames;
  }

  public List<Class<?>> statics() {
    return statics;
  }

  /** The single externals, by name. */
  public Map<String, Object> named() {
    return named;
  }

  public List<Externals> externals() {
    return externals;
  }

  public List<Adapter> adapters() {
    return adapters;
  }

  public List<Hook> hooks() {
    return hooks;
  }

  public @Nullable Migration migrationOf(Field field) {
    return migrations.get(field);
  }

  public long maxHeap() {
    return maxHeap;
  }

  public ClassLoader loader() {
    return loader;
  }

  /** The externals of the most specific type that this class has, or null. */
  public @Nullable Externals externalsOf(Class<?> type) {
    return mostSpecific(externals, Externals::type, type);
  }

  /** The adapter of the most specific type that this class has, or null. */
  public @Nullable Adapter adapterOf(Class<?> type) {
    return mostSpecific(adapters, Adapter::type, type);
  }

  /**
   * The class of this name among those that the game has handed over, which a file may name; or
   * null.
   */
  public @Nullable Class<?> mentioned(String name) {
    List<Class<?>> types = new ArrayList<>(statics);
    externals.forEach(each -> types.add(each.type()));
    adapters.forEach(each -> types.add(each.type()));
    named.values().forEach(each -> types.add(each.getClass()));
    for (Class<?> type : types) {
      if (type.getName().equals(name)) {
        return type;
      }
    }
    return null;
  }

  private static <T> @Nullable T mostSpecific(
      List<T> rules, Function<T, Class<?>> typeOf, Class<?> type) {
    T best = null;
    for (T rule : rules) {
      Class<?> covered = typeOf.apply(rule);
      if (covered.isAssignableFrom(type)
          && (best == null || typeOf.apply(best).isAssignableFrom(covered))) {
        best = rule;
      }
    }
    return best;
  }
}
