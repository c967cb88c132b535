package dev.coro.internal.save.code;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FrameAccess;
import dev.coro.internal.frame.FrameLayout;
import dev.coro.internal.link.TableEntry;
import dev.coro.internal.script.Local;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Makes the frames of one class. */
final class FrameType {
  private final MethodHandle constructor;
  private final @Nullable Object[] zeros;
  private final Class<?>[] types;

  FrameType(TableEntry entry) {
    try {
      constructor = entry.frameConstructor();
    } catch (ReflectiveOperationException e) {
      throw ClassTable.unchecked(e);
    }
    Frame blank = blank();
    zeros = FrameAccess.read(blank);
    types = new Class<?>[zeros.length];
    Arrays.setAll(types, field -> typeOf(blank.layout(), field));
  }

  /** Returns the type of a frame's field. That of a class which is absent holds only null. */
  static Class<?> typeOf(FrameLayout layout, int field) {
    try {
      String getter = "()" + layout.variables().get(field).descriptor();
      return MethodType.fromMethodDescriptorString(getter, layout.host().getClassLoader())
          .returnType();
    } catch (TypeNotPresentException | LinkageError absent) {
      return Void.class;
    }
  }

  Class<?> typeOf(int field) {
    return field == Local.ALWAYS_NULL ? Void.class : types[field];
  }

  /** Returns a new array of what the fields of a blank frame hold. */
  @Nullable Object[] zeros() {
    return zeros.clone();
  }

  Frame make(int pc, @Nullable Object[] fields) {
    Frame frame = blank();
    frame.pc = pc;
    FrameAccess.write(frame, fields);
    return frame;
  }

  private Frame blank() {
    try {
      return (Frame) constructor.invokeExact();
    } catch (Throwable e) {
      throw ClassTable.unchecked(e);
    }
  }
}
