package dev.coro.internal.save.write;

import dev.coro.internal.save.format.Codes;
import dev.coro.internal.save.format.Envelope;
import dev.coro.internal.save.format.Primitives;
import dev.coro.internal.save.format.Sink;
import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.settings.Nameable;
import dev.coro.internal.save.settings.Settings;
import dev.coro.internal.save.walk.Treatment;
import dev.coro.internal.save.walk.Walk;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Writes a file. References go to one section and plain values to another, both in object order.
 */
public final class GraphWriter extends Walk {
  private final Sink references = new Sink();
  private final Sink values = new Sink();
  private final Map<String, Integer> strings = new HashMap<>();
  private final List<Object> weakTargets = new ArrayList<>();
  private final Tables tables = new Tables(extension);

  /** How many parts the object being written has given. */
  private int parts;

  private GraphWriter(Start start) {
    super(start);
  }

  public static byte[] write(
      Settings settings, Extension extension, Map<String, ? extends @Nullable Object> roots) {
    GraphWriter writer = complete(settings, extension, false, roots, GraphWriter::new);
    for (Object target : writer.weakTargets) {
      writer.references.unsigned(writer.numberOf(target));
    }
    Sink types = writer.tables.types(writer.treatments(), roots.keySet(), writer.statics);
    return Envelope.seal(writer.tables.classes(), types, writer.references, writer.values);
  }

  @Override
  protected void visit(Object object, Treatment treatment) throws IllegalAccessException {
    Layout layout = treatment.layout();
    if (layout != null) {
      for (int i = 0; i < layout.primitives.length; i++) {
        char type = layout.primitiveTypes[i];
        values.primitive(type, Primitives.get(layout.primitives[i], type, object));
      }
      for (Field field : layout.references) {
        follow(field.get(object));
      }
    }
    Kind<Object> kind = treatment.kind();
    if (kind != null) {
      int start = values.size();
      parts = 0;
      kind.write(object, this);
      code(Codes.VALUE, Codes.END);
      references.unsigned(((long) (values.size() - start) << 1) | Math.min(parts, 1));
      if (parts > 0) {
        references.unsigned(parts);
      }
    }
  }

  @Override
  protected void onValue(@Nullable Object value) {
    if (value == null) {
      code(Codes.VALUE, Codes.NULL);
    } else if (value instanceof String text) {
      Integer number = strings.putIfAbsent(text, strings.size());
      if (number == null) {
        code(Codes.VALUE, Codes.NEW_STRING);
        references.string(text);
      } else {
        code(Codes.OLD_STRING, number);
      }
    } else {
      char type = Primitives.boxedBy(value.getClass());
      code(Codes.VALUE, Codes.BOX + Primitives.DESCRIPTORS.indexOf(type));
      references.primitive(type, Primitives.unbox(type, value));
    }
  }

  @Override
  protected void onObject(int number, @Nullable Treatment first) {
    if (first == null) {
      code(Codes.OLD_OBJECT, number);
    } else {
      code(Codes.NEW_OBJECT, first.index());
    }
  }

  private void code(int tag, int operand) {
    references.unsigned(((long) operand << Codes.TAG_BITS) | tag);
  }

  @Override
  public void writeLong(long value) {
    values.signed(value);
  }

  @Override
  public void writeFloat(float value) {
    values.fixed32(Float.floatToRawIntBits(value));
  }

  @Override
  public void writeDouble(double value) {
    values.fixed64(Double.doubleToRawLongBits(value));
  }

  @Override
  public void writeString(String value) {
    values.string(value);
  }

  @Override
  public void writeBytes(byte[] value) {
    values.bytes(value);
  }

  @Override
  public void writeClass(Class<?> type) {
    checkNameable(type);
    values.unsigned(tables.indexOf(type));
  }

  @Override
  public void part(@Nullable Object value, String label, @Nullable Object detail) {
    parts++;
    follow(value);
  }

  @Override
  public void weak(@Nullable Object value) {
    if (value == null || Primitives.isValue(value.getClass())) {
      onValue(value);
    } else if (value instanceof Enum<?> constant
        && Nameable.test(constant.getDeclaringClass(), settings)) {
      followUnlabelled(value);
    } else {
      code(Codes.VALUE, Codes.WEAK);
      weakTargets.add(value);
    }
  }

  @Override
  public boolean isSnapshot() {
    return false;
  }

  @Override
  public void restoreAs(Object standIn) {}
}
