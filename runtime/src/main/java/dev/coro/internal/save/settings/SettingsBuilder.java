package dev.coro.internal.save.settings;

import static java.util.Objects.requireNonNull;

import dev.coro.internal.save.format.Primitives;
import dev.coro.internal.save.jvm.Origins;
import java.lang.invoke.MethodType;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Collects {@link Settings}. Each method is that of the public builder, and throws
 * NullPointerException or IllegalArgumentException for an argument that can never work.
 */
public final class SettingsBuilder {
  final Set<String> allowed = new LinkedHashSet<>();
  final Map<String, String> renames = new HashMap<>();
  final Set<Class<?>> statics = new LinkedHashSet<>();
  final Map<String, Object> named = new LinkedHashMap<>();
  final Map<Class<?>, Settings.Externals> externals = new LinkedHashMap<>();
  final Map<Class<?>, Settings.Adapter> adapters = new LinkedHashMap<>();
  final List<Settings.Hook> hooks = new ArrayList<>();
  final Map<Field, Settings.Migration> migrations = new HashMap<>();
  long maxHeap = 256L << 20;
  private @Nullable ClassLoader loader;

  SettingsBuilder() {
    named.put("System.out", System.out);
    named.put("System.err", System.err);
  }

  public SettingsBuilder allow(String... packagesOrClasses) {
    for (String entry : packagesOrClasses) {
      AllowList.check(requireNonNull(entry, "packagesOrClasses"));
    }
    Collections.addAll(allowed, packagesOrClasses);
    return this;
  }

  public SettingsBuilder statics(Class<?>... owners) {
    for (Class<?> owner : owners) {
      require(
          !Origins.isClosed(requireNonNull(owner, "owners")) && !owner.isArray(),
          "statics takes classes of your own, not " + owner.getTypeName());
    }
    Collections.addAll(statics, owners);
    return this;
  }

  public SettingsBuilder external(String name, Object object) {
    requireIdentity(requireNonNull(object, "object").getClass());
    Object before = named.get(requireNonNull(name, "name"));
    require(
        before == null || before == object || name.startsWith("System."),
        "another external is named \"" + name + "\". Give each a name of its own");
    named.put(name, object);
    return this;
  }

  public <T> SettingsBuilder externals(
      Class<T> type, Function<T, String> nameOf, Function<String, T> find) {
    requireIdentity(type);
    requireNonNull(nameOf, "nameOf");
    requireNonNull(find, "find");
    externals.put(
        type, new Settings.Externals(type, object -> nameOf.apply(type.cast(object)), find::apply));
    return this;
  }

  public <T, R> SettingsBuilder adapt(
      Class<T> type, Class<R> form, Function<T, R> write, Function<R, T> read) {
    requireIdentity(type);
    requireNonNull(write, "write");
    requireNonNull(read, "read");
    require(
        !type.isAssignableFrom(requireNonNull(form, "form")),
        "the form of "
            + type.getTypeName()
            + " would be adapted again. Choose a form of another type");
    @SuppressWarnings("unchecked") // The class of a primitive is typed as that of its box.
    Class<R> boxed = (Class<R>) MethodType.methodType(form).wrap().returnType();
    adapters.put(
        type,
        new Settings.Adapter(
            type,
            boxed,
            object -> write.apply(type.cast(object)),
            saved -> read.apply(boxed.cast(saved))));
    return this;
  }

  public <T> SettingsBuilder afterLoad(Class<T> type, Consumer<T> hook) {
    requireNonNull(hook, "hook");
    hooks.add(
        new Settings.Hook(requireNonNull(type, "type"), object -> hook.accept(type.cast(object))));
    return this;
  }

  public SettingsBuilder renamed(String from, String to) {
    Renames.check(requireNonNull(from, "from"), requireNonNull(to, "to"));
    String before = renames.putIfAbsent(from, to);
    require(before == null || before.equals(to), from + " is already renamed to " + before);
    return this;
  }

  public SettingsBuilder field(Class<?> owner, String name, Settings.Migration value) {
    requireNonNull(name, "name");
    requireNonNull(value, "value");
    for (Class<?> type = requireNonNull(owner, "owner");
        type != null;
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        if (field.getName().equals(name)) {
          migrations.put(field, value);
          return this;
        }
      }
    }
    throw new IllegalArgumentException(
        owner.getName() + " has no field " + name + ". Give the name that the field has now");
  }

  public SettingsBuilder maxHeap(long bytes) {
    require(bytes > 0, "maxHeap must be positive, not " + bytes);
    maxHeap = bytes;
    return this;
  }

  public SettingsBuilder loader(ClassLoader loader) {
    this.loader = requireNonNull(loader, "loader");
    return this;
  }

  public Settings build() {
    ClassLoader chosen = loader != null ? loader : Thread.currentThread().getContextClassLoader();
    return new Settings(this, chosen != null ? chosen : ClassLoader.getSystemClassLoader());
  }

  private static void requireIdentity(Class<?> type) {
    require(
        !requireNonNull(type, "type").isPrimitive() && !Primitives.isValue(type),
        "a " + type.getName() + " is always saved by value, so it cannot be external or adapted");
  }

  private static void require(boolean condition, String problem) {
    if (!condition) {
      throw new IllegalArgumentException(problem);
    }
  }
}
