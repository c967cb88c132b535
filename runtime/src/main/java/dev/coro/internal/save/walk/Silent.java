package dev.coro.internal.save.walk;

import dev.coro.internal.save.kind.Output;
import org.jspecify.annotations.Nullable;

/** An output that drops the values, for those who only want the references. */
public interface Silent extends Output {
  @Override
  default void writeLong(long value) {}

  @Override
  default void writeFloat(float value) {}

  @Override
  default void writeDouble(double value) {}

  @Override
  default void writeString(String value) {}

  @Override
  default void writeBytes(byte[] value) {}

  @Override
  default void weak(@Nullable Object value) {}

  @Override
  default void writeClass(Class<?> type) {}

  @Override
  default void restoreAs(Object standIn) {}
}
