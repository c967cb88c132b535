package dev.coro.internal.save.read;

import dev.coro.internal.save.format.Budget;
import dev.coro.internal.save.format.Primitives;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.format.Source;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.settings.Settings;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;

/**
 * A field as a file describes it.
 *
 * @param type the descriptor of a primitive, or {@link Primitives#REFERENCE}
 */
record SavedField(SavedClass owner, String name, String typeName, char type) {
  private static final List<String> PRIMITIVES =
      List.of("boolean", "byte", "char", "short", "int", "long", "float", "double");

  static List<SavedField> readAll(Source in, List<SavedClass> classes, Budget budget) {
    List<SavedField> fields = new ArrayList<>();
    for (int left = in.count(); left > 0; left--) {
      SavedClass owner = classes.get(in.index(classes.size()));
      String name = in.string(budget);
      String typeName = in.string(budget);
      int primitive = PRIMITIVES.indexOf(typeName);
      fields.add(
          new SavedField(
              owner,
              name,
              typeName,
              primitive < 0 ? Primitives.REFERENCE : Primitives.DESCRIPTORS.charAt(primitive)));
    }
    return fields;
  }

  String label() {
    return Origins.shortName(owner.name) + "." + name;
  }

  /**
   * Whether the field that this has become takes its values, as it has the same type or a wider
   * one.
   */
  boolean fits(Field field, Session session) {
    String now = Origins.typeName(field.getType());
    if (!field.getName().equals(name)) {
      session.changed("field " + label() + " is now " + Origins.label(field));
    }
    if (session.settings.renames().ofType(typeName).equals(now)) {
      return true;
    }
    session.changed("field " + Origins.label(field) + " was " + typeName + ", and is now " + now);
    return Primitives.widens(type, Primitives.typeOf(field.getType()));
  }

  /** What gives a value to a field that was added or retyped. Without one, the load is refused. */
  static Settings.Migration migration(Field field, String problem, Session session) {
    Settings.Migration migration = session.settings.migrationOf(field);
    if (migration == null) {
      throw Refusal.incompatible(
          "the field "
              + Origins.label(field)
              + " "
              + problem
              + ". Give its value with field("
              + field.getDeclaringClass().getSimpleName()
              + ".class, \""
              + field.getName()
              + "\", old -> ...)");
    }
    return migration;
  }
}
