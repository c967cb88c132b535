package dev.coro.internal.save.walk;

import dev.coro.internal.save.builtin.AdaptedKind;
import dev.coro.internal.save.builtin.LibraryTables;
import dev.coro.internal.save.builtin.NamedKinds;
import dev.coro.internal.save.format.Primitives;
import dev.coro.internal.save.jvm.FinalValues;
import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.settings.Settings;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Decides how each object of one walk is saved. It is tried as an external, a constant, an adapted
 * object, one of a kind, and an instance of an allowed class, in that order.
 */
final class Treatments {
  private final Settings settings;
  private final Extension extension;
  private final Constants constants;
  private final boolean snapshot;
  private final IdentityHashMap<Object, String> externalNames = new IdentityHashMap<>();
  private final Map<Class<?>, Treatment> byClass = new HashMap<>();
  private final Map<Kind<?>, Treatment> byKind = new HashMap<>();
  private final Kind<Object> external;
  private final Kind<Object> externalOfType;
  private final Kind<Object> constant;
  final Kind<Object> adapted;
  final List<Treatment> all = new ArrayList<>();

  Treatments(Settings settings, Extension extension, Constants constants, boolean snapshot) {
    this.settings = settings;
    this.extension = extension;
    this.constants = constants;
    this.snapshot = snapshot;
    settings.named().forEach((name, object) -> externalNames.putIfAbsent(object, name));
    external = new NamedKinds.External(settings, externalNames::get);
    externalOfType = new NamedKinds.ExternalOfType(settings);
    constant = new NamedKinds.Constant(settings, constants::fieldOf);
    adapted = new AdaptedKind(settings);
  }

  Treatment of(Object object) {
    Kind<Object> naming = namingOf(object);
    if (naming == null || extension.outranksName(object)) {
      return ofClass(object.getClass());
    }

    return ofKind(naming);
  }

  /** Whether the object is saved as a constant of a class that {@code statics} does not list. */
  boolean isUnlistedConstant(Object object, Treatment treatment) {
    return treatment.kind() == constant
        && !constants.isListed(Objects.requireNonNull(constants.fieldOf(object)));
  }

  /** Whether an object in a final field of a listed class has its content saved. */
  boolean isOverwritten(Object object) {
    Class<?> type = object.getClass();
    if (Primitives.isValue(type)
        || object instanceof Enum<?>
        || object instanceof Class<?>
        || type.isHidden()
        || type.isRecord()) {
      return false;
    }
    if (externalNames.containsKey(object)
        || settings.externalsOf(type) != null
        || settings.adapterOf(type) != null
        || extension.outranksName(object)) {
      return false;
    }
    Kind<?> kind = extension.kindOf(type);
    return kind == null ? !FinalValues.isImmutable(type) : kind.isMutable();
  }

  private @Nullable Kind<Object> namingOf(Object object) {
    if (!externalNames.isEmpty() && externalNames.containsKey(object)) {
      return external;
    }
    if (!settings.externals().isEmpty() && settings.externalsOf(object.getClass()) != null) {
      return externalOfType;
    }
    Field field = constants.fieldOf(object);
    if (field == null
        || (constants.isListed(field)
            && !Modifier.isTransient(field.getModifiers())
            && isOverwritten(object))) {
      return null;
    }
    return constant;
  }

  private Treatment ofClass(Class<?> type) {
    Treatment treatment = byClass.get(type);
    if (treatment == null) {
      if (!Origins.isJdk(type)) {
        constants.searchAround(type);
      }
      Kind<?> kind = settings.adapterOf(type) != null ? adapted : extension.kindOf(type);
      treatment = kind != null ? ofKind(kind) : ofFields(type);
      byClass.put(type, treatment);
    }
    return treatment;
  }

  private Treatment ofKind(Kind<?> kind) {
    return byKind.computeIfAbsent(kind, unused -> add(null, kind));
  }

  private Treatment ofFields(Class<?> type) {
    if (snapshot && type.isHidden() && !Origins.isClosed(type)) {
      return add(Layout.of(type), null);
    }
    if (type.isHidden() || Proxy.isProxyClass(type) || !settings.allowed().allows(type)) {
      throw Advice.cannotSave(type);
    }
    Layout layout = Layout.of(type);
    for (Field field : layout.saved) {
      if (!settings.allowed().allows(field.getDeclaringClass())) {
        throw Advice.cannotSaveSuperclass(type, field.getDeclaringClass());
      }
    }
    Kind<?> base = extension.kindOfBase(layout.base);
    if (base == null && !layout.hasStatelessBase) {
      throw Advice.cannotSaveSuperclass(type, layout.base);
    }
    return add(layout, base != null ? base : LibraryTables.kindOf(type));
  }

  private Treatment add(@Nullable Layout layout, @Nullable Kind<?> kind) {
    Treatment treatment = new Treatment(all.size(), layout, kind == null ? null : kind.erased());
    all.add(treatment);
    return treatment;
  }
}
