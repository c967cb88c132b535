package dev.coro.internal.save.builtin;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.save.settings.Settings;
import java.lang.reflect.Field;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The objects that are saved by name and never entered. The loader supplies its own. */
public final class NamedKinds {
  private NamedKinds() {}

  /** Any of these kinds. */
  public abstract static class Named extends Kind<Object> {
    Named(String name) {
      super(name);
    }
  }

  /** An object that was given to {@code external}. */
  public static final class External extends Named {
    private final Settings settings;
    private final Function<Object, @Nullable String> nameOf;

    public External(Settings settings, Function<Object, @Nullable String> nameOf) {
      super("external");
      this.settings = settings;
      this.nameOf = nameOf;
    }

    @Override
    public void write(Object object, Output out) {
      out.writeString(Objects.requireNonNull(nameOf.apply(object)));
    }

    @Override
    public Object create(Input in) {
      String name = in.readString();
      Object object = settings.named().get(name);
      if (object == null) {
        throw Refusal.incompatible(
            "the save needs the external \"" + name + "\". Give it with external(...)");
      }
      return object;
    }
  }

  /** An object of a type that was given to {@code externals}. */
  public static final class ExternalOfType extends Named {
    private final Settings settings;

    public ExternalOfType(Settings settings) {
      super("externals");
      this.settings = settings;
    }

    @Override
    public void write(Object object, Output out) {
      Settings.Externals externals =
          Objects.requireNonNull(settings.externalsOf(object.getClass()));
      String name = externals.nameOf().apply(object);
      if (name == null) {
        throw Refusal.unsavable(
            "this "
                + externals.type().getName()
                + " has no name. The first function given to externals(...) must name each one that is saved");
      }
      out.writeString(externals.type().getName());
      out.writeString(name);
    }

    @Override
    public Object create(Input in) {
      String type = in.loading().renamedClass(in.readString());
      String name = in.readString();
      String needed = "the save needs the external " + type + " \"" + name + "\"";
      for (Settings.Externals externals : settings.externals()) {
        if (externals.type().getName().equals(type)) {
          Object object = find(externals, name, needed);
          if (!externals.type().isInstance(object)) {
            throw Refusal.incompatible(
                needed
                    + ", but the function given to externals(...) returned "
                    + (object == null ? "null" : "a " + object.getClass().getName()));
          }
          return Objects.requireNonNull(object);
        }
      }
      throw Refusal.incompatible(needed + ". Give the type with externals(...)");
    }

    private static @Nullable Object find(Settings.Externals externals, String name, String needed) {
      try {
        return externals.find().apply(name);
      } catch (RuntimeException e) {
        throw new Refusal(
            Refusal.Reason.INCOMPATIBLE,
            needed + ", but the function given to externals(...) threw " + e,
            e);
      }
    }
  }

  /** An object in a static final field. */
  public static final class Constant extends Named {
    private final Settings settings;
    private final Function<Object, @Nullable Field> fieldOf;

    public Constant(Settings settings, Function<Object, @Nullable Field> fieldOf) {
      super("constant");
      this.settings = settings;
      this.fieldOf = fieldOf;
    }

    @Override
    public void write(Object object, Output out) {
      Field field = Objects.requireNonNull(fieldOf.apply(object));
      out.writeClass(field.getDeclaringClass());
      out.writeString(field.getName());
    }

    @Override
    public Object create(Input in) {
      Field field = in.readStaticField();
      Class<?> owner = field.getDeclaringClass();
      if (!settings.allowed().allows(owner) && !settings.statics().contains(owner)) {
        throw Refusal.forbidden(
            "the save names a constant of " + owner.getName() + ", which is not allowed");
      }
      boolean isConstant =
          Layout.isFinal(field) && !field.isSynthetic() && field.trySetAccessible();
      Object object = isConstant ? Layout.get(field, null) : null;
      if (object == null) {
        throw Refusal.incompatible(
            Origins.label(field)
                + " is no longer a constant. Say which one replaces it with renamed(...)");
      }
      return object;
    }
  }
}
