package dev.coro.internal.save.code;

import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FrameAccess;
import dev.coro.internal.frame.MethodNames;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.script.Local;
import dev.coro.internal.script.Value;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes one generated {@link Frame} without its caller, and loads that as a {@link LoadedCall}.
 */
final class CallKind extends Kind<Object> {
  /** Is in no save, so that a weak reference to it loads as absent. */
  private static final Object NOTHING = new Object();

  private final Map<Class<?>, Script> scripts = new HashMap<>();
  private final IdentityHashMap<Local, Boolean> alwaysKept = new IdentityHashMap<>();

  CallKind() {
    super("call");
  }

  @Override
  public void write(Object object, Output out) {
    Frame frame = (Frame) object;
    Pause pause = Pause.of(scriptOf(frame, out), frame);
    if (!out.isSnapshot()) {
      out.part(pause, "");
    }
    @Nullable Object[] values = pause.valuesOf(FrameAccess.read(frame));
    for (int i = 0; i < values.length; i++) {
      Value value = pause.held.values().get(i);
      if (value.type() != 'L') {
        writePrimitive(Objects.requireNonNull(values[i]), out);
      } else if (i < pause.held.needed()) {
        writeReference(values[i], value, pause.isOfRecord(), out);
      } else if (!out.isSnapshot()) {
        out.weak(
            values[i] != null || isAlwaysKept(frame, pause.locals.get(i)) ? values[i] : NOTHING);
      }
    }
  }

  @Override
  public Object create(Input in) {
    FoundPoint found = CodeKinds.part(in, FoundPoint.class);
    int size = found.held().values().size();
    in.loading()
        .charge(
            128 + 32L * size + (found.route() == null ? 0 : 8L * found.route().locals().size()));
    return new LoadedCall(found, new Object[size]);
  }

  @Override
  public void fill(Object object, Input in) {
    LoadedCall call = (LoadedCall) object;
    for (int i = 0; i < call.values.length; i++) {
      call.values[i] =
          switch (Value.storage(call.held().values().get(i).type())) {
            case 'I' -> in.readInt();
            case 'J' -> in.readLong();
            case 'F' -> in.readFloat();
            case 'D' -> in.readDouble();
            default -> in.refOrMissing();
          };
    }
  }

  @Override
  public Memento remember(Object object) {
    Frame frame = (Frame) object;
    int pc = frame.pc;
    @Nullable Object[] fields = FrameAccess.read(frame);
    return current -> {
      @Nullable Object[] restored = new Object[fields.length];
      for (int i = 0; i < fields.length; i++) {
        restored[i] = current.apply(fields[i]);
      }
      frame.pc = pc;
      FrameAccess.write(frame, restored);
    };
  }

  @Override
  public String describe(Object object) {
    if (!(object instanceof Frame frame) || Contract.isRuntime(frame.layout().host())) {
      return "";
    }
    StackTraceElement place = frame.layout().place(frame.pc);
    String line = place.getLineNumber() < 0 ? "" : ":" + place.getLineNumber();
    String file = place.getFileName() == null ? "" : "(" + place.getFileName() + line + ")";
    return Origins.shortName(place.getClassName())
        + "."
        + MethodNames.readable(place.getMethodName())
        + file;
  }

  @Override
  public String describeSaved(@Nullable Object first, int ordinal) {
    if (!(first instanceof FoundPoint point) || ordinal == 0) {
      return "a waiting call";
    }
    String local =
        point.held().values().stream()
            .filter(value -> Value.storage(value.type()) == 'L')
            .skip(ordinal - 1)
            .map(Value::name)
            .findFirst()
            .orElse("");
    return point.subject() + (local.isEmpty() ? "" : " > local " + local);
  }

  private Script scriptOf(Frame frame, Output out) {
    Script script = scripts.get(frame.getClass());
    if (script != null) {
      return script;
    }
    Class<?> host = frame.layout().host();
    script = ClassTable.scriptOf(frame);
    if (Contract.isRuntime(host)) {
      if (script == null || script.twin().recordName().isEmpty()) {
        throw Refusal.unsavable(
            "a call of "
                + host.getName()
                + "."
                + frame.layout().method()
                + " cannot be saved, as it has no record name");
      }
    } else if (!out.allows(host)) {
      throw Scripts.notAllowed("a waiting call", host);
    } else if (script == null) {
      throw ClassTable.lacksAdditions("a waiting call", host);
    }
    scripts.put(frame.getClass(), script);
    return script;
  }

  /** Another dead local may be null only because an earlier save left its object out. */
  private boolean isAlwaysKept(Frame frame, Local local) {
    if (local.field() == Local.ALWAYS_NULL) {
      return true;
    }
    return alwaysKept.computeIfAbsent(
        local, unused -> isAlwaysKept(FrameType.typeOf(frame.layout(), local.field())));
  }

  /** Whether a save has each dead local of this type. */
  static boolean isAlwaysKept(Class<?> type) {
    return type.isPrimitive() || type == String.class || type.isEnum();
  }

  private static void writeReference(
      @Nullable Object object, Value value, boolean ofRecord, Output out) {
    if (ofRecord) {
      out.ref(object, "");
    } else if (value.name().isEmpty()) {
      out.ref(object, value.isOperand() ? "a pending operand" : "a loop or finally block");
    } else {
      out.ref(object, value.place() == Value.THIS ? "" : "local ", value.name());
    }
  }

  private static void writePrimitive(Object box, Output out) {
    if (box instanceof Float value) {
      out.writeFloat(value);
    } else if (box instanceof Double value) {
      out.writeDouble(value);
    } else {
      out.writeLong(((Number) box).longValue());
    }
  }
}
