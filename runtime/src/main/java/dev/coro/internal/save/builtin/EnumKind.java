package dev.coro.internal.save.builtin;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;
import java.lang.reflect.Field;

/** Enum constants, by name. Their fields are not saved. */
final class EnumKind extends Kind<Enum<?>> {
  EnumKind() {
    super("enum");
  }

  @Override
  public void write(Enum<?> constant, Output out) {
    out.writeClass(constant.getDeclaringClass());
    out.writeString(constant.name());
  }

  @Override
  public Object create(Input in) {
    Field field = in.readStaticField();
    if (field.isEnumConstant()) {
      for (Object constant : field.getDeclaringClass().getEnumConstants()) {
        if (((Enum<?>) constant).name().equals(field.getName())) {
          return constant;
        }
      }
    }
    throw Refusal.incompatible(
        Origins.label(field)
            + " is no longer an enum constant. Say which one replaces it with renamed(...)");
  }

  /** Reads the class of an EnumMap's or an EnumSet's keys, and charges for a table of them. */
  @SuppressWarnings("unchecked") // Any enum class will do for the type of the result.
  static Class<Kind.Stage> readKeyClass(Input in) {
    Class<?> type = in.readClass();
    if (!type.isEnum()) {
      throw Refusal.incompatible(type.getName() + " is no longer an enum");
    }
    in.loading().charge(8L * type.getEnumConstants().length);
    return (Class<Kind.Stage>) type;
  }
}
