package dev.coro.internal.save.jvm;

import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectStreamClass;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandle;
import java.util.Iterator;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Feeds chosen values to a JDK class's own deserialization hook, which resets an object in place.
 * It is a stream in name only: it has no bytes, and makes no objects.
 */
public final class Playback extends ObjectInputStream {
  private final Map<String, Object> fields;
  private final int[] ints;
  private final Supplier<@Nullable Object> objects;
  private int nextInt;

  private Playback(Map<String, Object> fields, int[] ints, Supplier<@Nullable Object> objects)
      throws IOException {
    this.objects = objects;
    this.fields = fields;
    this.ints = ints;
  }

  /** The private {@code readObject} of a class. */
  public static MethodHandle hookOf(Class<?> type) {
    return (MethodHandle) Unsupported.factory("readObjectForSerialization", type);
  }

  /**
   * Runs the hook. It reads these fields and ints, the default load factor, and null for any
   * object.
   */
  public static void run(
      MethodHandle hook, Object object, Map<String, Object> fields, int... ints) {
    run(hook, object, fields, ints, () -> null);
  }

  /**
   * Runs a hook that reads one int, which is 0, and then objects. What the iterator throws comes
   * out.
   */
  public static void run(MethodHandle hook, Object object, Iterator<?> objects) {
    run(hook, object, Map.of(), new int[1], objects::next);
  }

  private static void run(
      MethodHandle hook,
      Object object,
      Map<String, Object> fields,
      int[] ints,
      Supplier<@Nullable Object> objects) {
    try {
      Unsupported.call(hook, object, new Playback(fields, ints, objects));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public int readInt() {
    return ints[nextInt++];
  }

  @Override
  public float readFloat() {
    return 0.75f;
  }

  @Override
  protected @Nullable Object readObjectOverride() {
    return objects.get();
  }

  @Override
  public void defaultReadObject() {}

  @Override
  public GetField readFields() {
    return new Fields();
  }

  private final class Fields extends GetField {
    @Override
    public ObjectStreamClass getObjectStreamClass() {
      throw new UnsupportedOperationException();
    }

    @Override
    public boolean defaulted(String name) {
      return !fields.containsKey(name);
    }

    @Override
    public boolean get(String name, boolean otherwise) {
      return (Boolean) fields.getOrDefault(name, otherwise);
    }

    @Override
    public byte get(String name, byte otherwise) {
      return otherwise;
    }

    @Override
    public char get(String name, char otherwise) {
      return otherwise;
    }

    @Override
    public short get(String name, short otherwise) {
      return otherwise;
    }

    @Override
    public int get(String name, int otherwise) {
      return otherwise;
    }

    @Override
    public long get(String name, long otherwise) {
      return (Long) fields.getOrDefault(name, otherwise);
    }

    @Override
    public float get(String name, float otherwise) {
      return otherwise;
    }

    @Override
    public double get(String name, double otherwise) {
      return (Double) fields.getOrDefault(name, otherwise);
    }

    @Override
    public Object get(String name, Object otherwise) {
      return otherwise;
    }
  }
}
