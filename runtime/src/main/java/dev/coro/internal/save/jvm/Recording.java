package dev.coro.internal.save.jvm;

import java.io.IOException;
import java.io.ObjectOutput;
import java.io.ObjectOutputStream;
import java.io.UncheckedIOException;
import java.lang.invoke.MethodHandle;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Takes down what a JDK class's own serialization hook writes. No bytes are made. */
public final class Recording extends ObjectOutputStream {
  private final Map<String, @Nullable Object> fields = new HashMap<>();
  private int firstInt = -1;

  private Recording() throws IOException {}

  /** The private {@code writeObject} of a class. */
  public static MethodHandle hookOf(Class<?> type) {
    return (MethodHandle) Unsupported.factory("writeObjectForSerialization", type);
  }

  public static Recording of(MethodHandle hook, Object object) {
    try {
      Recording recording = new Recording();
      Unsupported.call(hook, object, recording);
      return recording;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** A field that the hook put: a boolean, a long, a double or a reference. */
  public @Nullable Object field(String name) {
    return fields.get(name);
  }

  /** The first int that the hook wrote, which was not negative. */
  public int firstInt() {
    return firstInt;
  }

  @Override
  public void writeInt(int value) {
    if (firstInt < 0) {
      firstInt = value;
    }
  }

  @Override
  public void writeFloat(float value) {}

  @Override
  protected void writeObjectOverride(Object value) {}

  @Override
  public void defaultWriteObject() {}

  @Override
  public void writeFields() {}

  @Override
  public PutField putFields() {
    return new Fields();
  }

  private final class Fields extends PutField {
    @Override
    public void put(String name, boolean value) {
      fields.put(name, value);
    }

    @Override
    public void put(String name, byte value) {}

    @Override
    public void put(String name, char value) {}

    @Override
    public void put(String name, short value) {}

    @Override
    public void put(String name, int value) {}

    @Override
    public void put(String name, long value) {
      fields.put(name, value);
    }

    @Override
    public void put(String name, float value) {}

    @Override
    public void put(String name, double value) {
      fields.put(name, value);
    }

    @Override
    public void put(String name, Object value) {
      fields.put(name, value);
    }

    @Deprecated
    @Override
    public void write(ObjectOutput out) {}
  }
}
