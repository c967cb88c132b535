package dev.coro.internal.save.kind;

import dev.coro.internal.save.format.Refusal;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/**
 * Where a {@link Kind} reads one object, during one call. The content is untrusted: check each
 * value before use, and {@link Loading#charge charge} what is allocated. To read too much is
 * CORRUPT.
 */
public interface Input {
  /** What a weak reference reads as when its target was not saved. */
  Object ABSENT = new Object();

  long readLong();

  int readInt();

  default boolean readBoolean() {
    return readLong() != 0;
  }

  /** Reads an int that counts values or references still to come, and checks it against them. */
  int readCount();

  /** Reads an int from 0 up to, but not including, the size. */
  int readIndex(int size);

  float readFloat();

  double readDouble();

  String readString();

  byte[] readBytes();

  /** Reads bytes that must fill the array exactly. */
  void readBytes(byte[] target);

  /** Reads a class, under its present name. One that is missing is INCOMPATIBLE. */
  Class<?> readClass();

  /** Reads a class, and gives the name that it was saved under, without loading it. */
  String readClassName();

  /** Reads an anonymous or local class, or a member of one, which may be gone. */
  FoundClass readLocalClass();

  /**
   * Reads a class and a string, as a static field under its present name. A missing one is
   * INCOMPATIBLE.
   */
  Field readStaticField();

  /**
   * Reads the next part in {@link Kind#create}, or the next other reference in {@link Kind#fill}.
   */
  @Nullable Object ref();

  /** As {@link #ref}, for a holder that sees to a {@link Missing} itself. */
  @Nullable Object refOrMissing();

  /** Reads a reference that must be an instance of the type. */
  default <T> T ref(Class<T> type) {
    T value = refOrNull(type);
    if (value == null) {
      throw Refusal.corrupt("a " + type.getSimpleName() + " is missing");
    }
    return value;
  }

  /** Reads a reference that must be null or an instance of the type. */
  default <T> @Nullable T refOrNull(Class<T> type) {
    Object value = ref();
    if (value != null && !type.isInstance(value)) {
      throw Refusal.incompatible(
          "the save has a "
              + value.getClass().getTypeName()
              + " where a "
              + type.getTypeName()
              + " is needed");
    }
    return type.cast(value);
  }

  /** Reads several references. */
  @Nullable Object[] refs(int count);

  /** Reads references that are about to be hashed. If that would take too long, it is TOO_LARGE. */
  @Nullable Object[] keys(int count);

  /** How many references this call can still read. */
  int refsLeft();

  /** How many references the object has besides its parts. */
  int contentSize();

  /** The allowed class to make, if this kind stands for its superclass; else null. */
  @Nullable Class<?> subclass();

  /** The load that this object is part of. It may be kept until that ends. */
  Loading loading();
}
