package dev.coro.internal.save.read;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.format.Source;
import dev.coro.internal.save.kind.FoundClass;
import dev.coro.internal.save.kind.Missing;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;

/** An entry in a file's table of classes. The class is only loaded when something needs it. */
final class SavedClass {
  /** The binary name in the save; for a class with an identity, that of its host. */
  final String name;

  private final String identity;
  private final int dimensions;
  private final Session session;
  private @Nullable FoundClass found;

  /** Reads an entry, and refuses it if its name is not allowed. */
  SavedClass(Source in, Session session) {
    this.session = session;
    name = in.string(session.budget);
    identity = in.string(session.budget);
    dimensions = in.index(256);
    if (!session.settings.renames().movesMemberOf(name)) {
      session.checkName(session.renamedClass(name));
    }
  }

  Class<?> get() {
    Class<?> type = find().type();
    if (type == null) {
      throw identity.isEmpty()
          ? Refusal.incompatible(
              "the class "
                  + name
                  + " is in the save, but no longer in the game. If it has a new name, give that with renamed(...)")
          : new Missing(find().problem()).refusal();
    }
    return type;
  }

  /** Whether it was an anonymous or local class, whose code is gone. */
  boolean isLost() {
    return !identity.isEmpty() && find().type() == null;
  }

  /** The present name, as {@code a.B#member}, of a member of this class. */
  String member(String savedMember) {
    Class<?> local = identity.isEmpty() ? null : find().type();
    return local == null
        ? session.renamedMember(name, savedMember)
        : local.getName() + "#" + savedMember;
  }

  /** The static field that a member of this class now is, or null. */
  @Nullable Field staticField(String savedMember) {
    String present = member(savedMember);
    int hash = present.indexOf('#');
    Class<?> owner =
        identity.isEmpty() ? session.findPresent(present.substring(0, hash)) : find().type();
    try {
      Field field = owner == null ? null : owner.getDeclaredField(present.substring(hash + 1));
      return field != null && Modifier.isStatic(field.getModifiers()) ? field : null;
    } catch (NoSuchFieldException e) {
      return null;
    }
  }

  FoundClass find() {
    if (found == null) {
      Class<?> type = session.findClass(name);
      if (type != null && !type.getName().equals(name)) {
        session.changed("class " + name + " is now " + type.getName());
      }
      String place = name;
      if (type != null && !identity.isEmpty()) {
        FoundClass local = session.extension.findLocal(type, identity, session);
        type = local == null ? null : local.type();
        place = local == null ? name : local.place();
      }
      for (int i = 0; type != null && i < dimensions; i++) {
        type = type.arrayType();
      }
      found = new FoundClass(type, place);
    }
    return found;
  }
}
