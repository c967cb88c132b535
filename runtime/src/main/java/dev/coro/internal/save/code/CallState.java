package dev.coro.internal.save.code;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FrameAccess;
import dev.coro.internal.save.kind.Memento;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** What a snapshot keeps of a generated frame. */
@SuppressWarnings("ArrayRecordComponent")
record CallState(Frame frame, int pc, @Nullable Object[] fields) implements Memento {
  @Override
  public void restore(UnaryOperator<@Nullable Object> current) {
    @Nullable Object[] restored = fields;
    for (int i = 0; i < fields.length; i++) {
      Object value = current.apply(fields[i]);
      if (value != fields[i]) {
        restored = restored == fields ? fields.clone() : restored;
        restored[i] = value;
      }
    }
    frame.pc = pc;
    FrameAccess.write(frame, restored);
  }
}
