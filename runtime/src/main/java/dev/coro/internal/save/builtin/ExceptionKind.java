package dev.coro.internal.save.builtin;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.Instances;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.jvm.SerialField;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.save.settings.Nameable;
import java.util.Arrays;
import java.util.List;

/** What an exception has from Throwable: its message, cause, stack trace and suppressed ones. */
final class ExceptionKind extends Kind<Throwable> {
  private static final SerialField MESSAGE = new SerialField(Throwable.class, "detailMessage");
  private static final SerialField CAUSE = new SerialField(Throwable.class, "cause");
  private static final SerialField SUPPRESSED =
      new SerialField(Throwable.class, "suppressedExceptions");

  ExceptionKind() {
    super("exception");
  }

  @Override
  public void write(Throwable exception, Output out) {
    Class<?> type = exception.getClass();
    if (Origins.isClosed(type)) {
      out.writeClass(type);
    }
    // The JVM works out the message of its own NullPointerExceptions when asked.
    out.part(
        type == NullPointerException.class ? exception.getMessage() : MESSAGE.get(exception), "");
    out.ref(CAUSE.get(exception), "getCause()");
    Throwable[] suppressed = exception.getSuppressed();
    out.writeInt(suppressed.length);
    for (Throwable each : suppressed) {
      out.ref(each, "getSuppressed()");
    }
    if (!out.isSnapshot()) {
      out.elements(exception.getStackTrace());
    }
  }

  @Override
  public Object create(Input in) {
    Class<?> type = in.subclass();
    if (type == null) {
      type = in.readClass();
      if (!Nameable.isPlainException(type)) {
        throw Refusal.corrupt(type.getName() + " is not a built-in exception");
      }
    }
    in.loading().charge(1024); // The JVM's own record of the stack.
    return Instances.make(
        Instances.maker(type, Throwable.class, String.class), in.refOrNull(String.class));
  }

  @Override
  public void fill(Throwable exception, Input in) {
    Throwable cause = in.refOrNull(Throwable.class);
    if (cause != exception) {
      exception.initCause(cause);
    } // Being its own cause stands for not having one yet.
    for (int left = in.readCount(); left > 0; left--) {
      exception.addSuppressed(in.ref(Throwable.class));
    }
    StackTraceElement[] trace = new StackTraceElement[in.refsLeft()];
    Arrays.setAll(trace, i -> in.ref(StackTraceElement.class));
    exception.setStackTrace(trace);
  }

  /** A try-with-resources that waits as it closes adds to an exception that is on its way. */
  @Override
  public Memento remember(Throwable exception) {
    Throwable[] suppressed = exception.getSuppressed();
    return current -> {
      Throwable[] now = exception.getSuppressed();
      if (!Arrays.equals(suppressed, now, (one, other) -> one == other ? 0 : 1)) {
        if (now.length > 0 && SUPPRESSED.get(exception) instanceof List<?> list) {
          list.clear();
        }
        Arrays.stream(suppressed).forEach(exception::addSuppressed);
      }
    };
  }
}
