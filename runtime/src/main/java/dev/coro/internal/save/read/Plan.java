package dev.coro.internal.save.read;

import dev.coro.internal.save.builtin.AdaptedKind;
import dev.coro.internal.save.builtin.LibraryTables;
import dev.coro.internal.save.builtin.NamedKinds;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.Initializers;
import dev.coro.internal.save.jvm.Instances;
import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.settings.Settings;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the objects of one saved type become objects of the game as it is now. */
final class Plan {
  final SavedType saved;
  final @Nullable Kind<Object> kind;
  final @Nullable Layout layout;

  /** The field that each saved one goes to, or null where it is dropped. */
  final @Nullable Field[] primitives;

  final @Nullable Field[] references;

  /** The added fields that take a constant, and the fields that the game gives a value. */
  final Map<Field, @Nullable Object> constants = new LinkedHashMap<>();

  final Map<Field, Settings.Migration> migrations = new LinkedHashMap<>();

  /** Set for a record. */
  final @Nullable RecordMaker record;

  /** Set for a class whose objects start blank: one that is no record, and has no kind. */
  final @Nullable Constructor<?> blank;

  Plan(SavedType saved, Session session) {
    this.saved = saved;
    primitives = new Field[saved.primitives.length];
    references = new Field[saved.references.length];
    if (saved.savedClass == null || saved.savedClass.isLost()) {
      layout = null;
      kind =
          saved.savedClass == null
              ? kindNamed(saved.kindName, session)
              : new LostKind(saved.savedClass.find().problem());
      record = null;
      blank = null;
      return;
    }
    Layout present = layoutOf(saved.savedClass.get(), session);
    layout = present;
    kind = baseKind(present, saved.kindName, session);
    record = present.type.isRecord() ? new RecordMaker(present) : null;
    blank = kind == null && record == null ? Instances.maker(present.type, Object.class) : null;
    matchFields(present, session);
  }

  /** Whether more is to be done for an object once it exists and its fields are set. */
  boolean needsFinishing() {
    return blank == null || !migrations.isEmpty();
  }

  Kind.Stage stage() {
    return kind == null ? Kind.Stage.PLAIN : kind.stage();
  }

  private void matchFields(Layout present, Session session) {
    Map<String, Field> unmatched = new LinkedHashMap<>();
    present.saved.forEach(
        field -> unmatched.put(field.getDeclaringClass().getName() + "#" + field.getName(), field));
    for (int i = 0; i < primitives.length; i++) {
      primitives[i] = match(saved.primitives[i], unmatched, session);
    }
    for (int i = 0; i < references.length; i++) {
      references[i] = match(saved.references[i], unmatched, session);
    }
    for (Field added : unmatched.values()) {
      Object value = Initializers.of(present.type, added);
      if (value == Initializers.UNKNOWN) {
        migrations.put(
            added,
            SavedField.migration(
                added,
                "is not in the save, and its constructors do not give it one constant",
                session));
        session.changed("field " + Origins.label(added) + " was added, and is given by field(...)");
      } else {
        constants.put(added, value);
        session.changed("field " + Origins.label(added) + " was added, and is " + value);
      }
    }
  }

  private @Nullable Field match(SavedField old, Map<String, Field> unmatched, Session session) {
    Field field = unmatched.remove(old.owner().member(old.name()));
    if (field == null) {
      session.changed("field " + old.label() + " was removed");
      return null;
    }
    if (old.fits(field, session)) {
      return field;
    }
    migrations.put(
        field,
        SavedField.migration(
            field, "was saved as " + old.typeName() + ", and has another type now", session));
    return null;
  }

  private static Layout layoutOf(Class<?> type, Session session) {
    if (type.isArray() || !session.settings.allowed().allows(type)) {
      throw Session.forbidden(type.getName());
    }
    if (Modifier.isAbstract(type.getModifiers()) || Enum.class.isAssignableFrom(type)) {
      throw Refusal.incompatible(
          type.getName()
              + " is now abstract or an enum, so its saved objects cannot be made. Say which class replaces it with renamed(...)");
    }
    Layout layout = Layout.of(type);
    for (Field field : layout.saved) {
      if (!session.settings.allowed().allows(field.getDeclaringClass())) {
        throw Session.forbidden(field.getDeclaringClass().getName());
      }
    }
    return layout;
  }

  private static @Nullable Kind<Object> baseKind(Layout layout, String savedKind, Session session) {
    Kind<?> base = session.extension.kindOfBase(layout.base);
    boolean savable = base != null || layout.hasStatelessBase;
    Kind<?> kind = base != null ? base : LibraryTables.kindOf(layout.type);
    String name = kind == null ? "" : kind.name();
    if (savable && LibraryTables.addsNothing(name) && LibraryTables.addsNothing(savedKind)) {
      return null;
    }
    if (kind == null || !name.equals(savedKind)) {
      throw Refusal.incompatible(
          layout.type.getName()
              + " has another superclass than it had in the save. Keep the old class for old saves, and give the new one another name");
    }
    return kind.erased();
  }

  private static Kind<Object> kindNamed(String name, Session session) {
    Settings settings = session.settings;
    List<Kind<Object>> own =
        List.of(
            new NamedKinds.External(settings, object -> null),
            new NamedKinds.ExternalOfType(settings),
            new NamedKinds.Constant(settings, object -> null),
            new AdaptedKind(settings));
    for (Kind<Object> kind : own) {
      if (kind.name().equals(name)) {
        return kind;
      }
    }
    Kind<?> kind = session.extension.kindNamed(name);
    if (kind == null) {
      throw Refusal.forbidden(
          "the save has an object of the unknown kind \""
              + name
              + "\". Load it with the version of coro that wrote it");
    }
    return kind.erased();
  }
}
