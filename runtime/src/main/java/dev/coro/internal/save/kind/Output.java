package dev.coro.internal.save.kind;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Where a {@link Kind} writes one object. A snapshot ignores the values.
 *
 * <p>A reference has a label, which is its step in an error's path, or "" for none. The label and
 * its detail are joined only when there is an error, so pass {@code ("local ", name)} as two.
 */
public interface Output {
  void writeLong(long value);

  default void writeInt(int value) {
    writeLong(value);
  }

  default void writeBoolean(boolean value) {
    writeLong(value ? 1 : 0);
  }

  void writeFloat(float value);

  void writeDouble(double value);

  /** Writes the text in full. A string that is written as a reference is stored once in a file. */
  void writeString(String value);

  void writeBytes(byte[] value);

  /** Names a class, which must be allowed, built in or of coro's API. */
  void writeClass(Class<?> type);

  /** Writes a reference that {@link Kind#create} reads. Parts come before all other references. */
  void part(@Nullable Object value, String label, @Nullable Object detail);

  default void part(@Nullable Object value, String label) {
    part(value, label, null);
  }

  /** Writes a reference that {@link Kind#fill} reads. */
  void ref(@Nullable Object value, String label, @Nullable Object detail);

  default void ref(@Nullable Object value, String label) {
    ref(value, label, null);
  }

  /** Writes each as a reference, labelled with its index. */
  void elements(@Nullable Object[] values);

  /**
   * Writes a reference that keeps nothing in the save. {@link Kind#fill} reads the value if it is
   * null, a string, a box, a savable enum or in the save anyway, and else {@link Input#ABSENT}.
   */
  void weak(@Nullable Object value);

  /** Has a snapshot put back the state of something that is part of the object being written. */
  default void keep(Memento memento) {}

  /** Whether this is a snapshot, in which nothing needs a name. */
  boolean isSnapshot();

  /** Whether {@code allow} covers the class. */
  boolean allows(Class<?> type);

  /** The constants and externals, and then the objects reached so far. Later it only grows. */
  List<Object> known();

  /** Makes a restored snapshot refer to this in place of the object being written. */
  void restoreAs(Object standIn);
}
