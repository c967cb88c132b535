package dev.coro.internal.define;

import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FrameLayout.Variable;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Sets the fields of a frame whose class may not access one of their types. It cannot cast to such
 * a type, but a method handle can.
 */
public final class FrameFields {
  private FrameFields() {}

  /** Does what {@code Frame.write} promises. The frame's class calls this, with its own lookup. */
  public static void write(Lookup own, Frame frame, @Nullable Object[] values) throws Throwable {
    Class<?> type = own.lookupClass();
    own.findVirtual(type, "clear", MethodType.methodType(void.class)).invoke(frame);
    List<Variable> variables = frame.layout().variables();
    for (int i = 0; i < variables.size(); i++) {
      // The type of a field that holds null may be absent.
      if (values[i] != null || !variables.get(i).isReference()) {
        String getter = "()" + variables.get(i).descriptor();
        Class<?> held =
            MethodType.fromMethodDescriptorString(getter, type.getClassLoader()).returnType();
        own.findSetter(type, Contract.FIELD + i, held).invoke(frame, values[i]);
      }
    }
  }
}
