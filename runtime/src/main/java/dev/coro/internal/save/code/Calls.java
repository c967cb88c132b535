package dev.coro.internal.save.code;

import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FrameAccess;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.script.Local;
import dev.coro.internal.script.Value;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * Writes the generated {@link Frame frames} of one save or snapshot, and reads them as {@link
 * LoadedCall}s. Nothing but its coroutine or generator refers to a call, so it is no object of the
 * graph, but a stretch of its owner's record: a reference to its {@link Pause}, then its values.
 */
public final class Calls {
  /** Is in no save, so that a weak reference to it loads as absent. */
  private static final Object NOTHING = new Object();

  private final IdentityHashMap<Class<?>, Script> scripts = new IdentityHashMap<>();
  private final IdentityHashMap<Local, Boolean> alwaysKept = new IdentityHashMap<>();

  /** Writes one call, without its caller. */
  public void write(Frame frame, Output out) {
    Pause pause = Pause.of(scriptOf(frame, out), frame);
    @Nullable Object[] fields = FrameAccess.read(frame);
    boolean snapshot = out.isSnapshot();
    if (snapshot) {
      out.keep(new CallState(frame, frame.pc, fields));
    } else {
      out.ref(pause, "");
    }
    for (int i = 0; i < (snapshot ? pause.held.needed() : pause.size()); i++) {
      Object value = pause.valueOf(i, fields);
      if (!pause.isReference(i)) {
        writePrimitive(Objects.requireNonNull(value), out);
      } else if (i < pause.held.needed()) {
        out.ref(value, "", new Whereabouts(frame, pause, i));
      } else {
        out.weak(value != null || isAlwaysKept(frame, pause.locals.get(i)) ? value : NOTHING);
      }
    }
  }

  /** Reads what {@link #write} wrote. If the next reference begins no call, returns its target. */
  public static @Nullable Object read(Input in) {
    Object first = in.ref();
    if (!(first instanceof FoundPoint found)) {
      return first;
    }
    List<Value> held = found.held().values();
    in.loading()
        .charge(
            128
                + 32L * held.size()
                + (found.route() == null ? 0 : 8L * found.route().locals().size()));
    @Nullable Object[] values = new Object[held.size()];
    for (int i = 0; i < values.length; i++) {
      values[i] =
          switch (Value.storage(held.get(i).type())) {
            case 'I' -> in.readInt();
            case 'J' -> in.readLong();
            case 'F' -> in.readFloat();
            case 'D' -> in.readDouble();
            default -> in.refOrMissing();
          };
    }
    return new LoadedCall(found, values);
  }

  /** As {@link Kind#describeSaved}, for an owner of calls. It is "" unless a call holds that. */
  public static String describeSaved(IntFunction<@Nullable Object> references, int ordinal) {
    for (int start = ordinal - 1; start >= 0; start--) {
      if (references.apply(start) instanceof FoundPoint point) {
        return point.held().values().stream()
            .filter(value -> Value.storage(value.type()) == 'L')
            .skip(ordinal - start - 1L)
            .map(
                value ->
                    point.subject() + (value.name().isEmpty() ? "" : " > local " + value.name()))
            .findFirst()
            .orElse("");
      }
    }
    return "";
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
