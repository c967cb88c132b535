package dev.coro.inspector.internal.value;

import dev.coro.internal.frame.Contract;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.List;

/** Reads an object's fields: all that the program's classes declare, and the JDK's public ones. */
final class Fields {
  private Fields() {}

  static boolean isJdk(Class<?> type) {
    ClassLoader loader = type.getClassLoader();
    return loader == null || loader == ClassLoader.getPlatformClassLoader();
  }

  /** Returns those of the object's own class first. */
  static List<Member> of(Object object) {
    List<Member> members = new ArrayList<>();
    for (Class<?> type = object.getClass();
        type != null && !Contract.isRuntime(type);
        type = type.getSuperclass()) {
      for (Field field : type.getDeclaredFields()) {
        boolean isOpen = !isJdk(type) || Modifier.isPublic(field.getModifiers());
        if (isOpen && !Modifier.isStatic(field.getModifiers()) && field.trySetAccessible()) {
          members.add(read(field, object));
        }
      }
    }
    return members;
  }

  private static Member read(Field field, Object object) {
    // javac's names for what a local class captures, and for the object round an inner one.
    String name =
        field.getName().replaceFirst("^val\\$", "").replaceFirst("^this\\$\\d+$", "outer");
    try {
      return new Member(name, field.get(object));
    } catch (IllegalAccessException e) {
      throw new LinkageError("cannot read " + field, e);
    }
  }
}
