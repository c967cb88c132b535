package dev.coro.internal.save.builtin;

import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Output;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.UUID;

/** The small immutable types. */
final class ValueKinds {
  private ValueKinds() {}

  static void addTo(Catalog catalog) {
    catalog.value("Object", Object.class, (object, out) -> {}, in -> new Object());
    catalog.add(
        new Built<Class<?>>("Class", false, (type, out) -> out.writeClass(type), Input::readClass),
        Class.class);
    catalog.value(
        "BigInteger",
        BigInteger.class,
        (number, out) -> out.writeBytes(number.toByteArray()),
        ValueKinds::readBigInteger);
    catalog.value(
        "BigDecimal",
        BigDecimal.class,
        (number, out) -> {
          out.writeBytes(number.unscaledValue().toByteArray());
          out.writeInt(number.scale());
        },
        in -> new BigDecimal(readBigInteger(in), in.readInt()));
    catalog.value(
        "UUID",
        UUID.class,
        (id, out) -> {
          out.writeLong(id.getMostSignificantBits());
          out.writeLong(id.getLeastSignificantBits());
        },
        in -> new UUID(in.readLong(), in.readLong()));
    catalog.value(
        "Duration",
        Duration.class,
        (duration, out) -> {
          out.writeLong(duration.getSeconds());
          out.writeInt(duration.getNano());
        },
        in -> Duration.ofSeconds(in.readLong(), in.readIndex(1_000_000_000)));
    catalog.value(
        "Instant",
        Instant.class,
        (instant, out) -> {
          out.writeLong(instant.getEpochSecond());
          out.writeInt(instant.getNano());
        },
        in -> Instant.ofEpochSecond(in.readLong(), in.readIndex(1_000_000_000)));
    catalog.value(
        "StackTraceElement",
        StackTraceElement.class,
        ValueKinds::writeElement,
        ValueKinds::readElement);
    addOptionals(catalog);
  }

  private static void addOptionals(Catalog catalog) {
    catalog.holder(
        "Optional",
        Optional.empty(),
        (optional, out) -> out.part(optional.orElse(null), "Optional.get()"),
        in -> Optional.ofNullable(in.ref()));
    catalog.value(
        "OptionalInt",
        OptionalInt.class,
        (optional, out) -> {
          out.writeBoolean(optional.isPresent());
          optional.ifPresent(out::writeInt);
        },
        in -> in.readBoolean() ? OptionalInt.of(in.readInt()) : OptionalInt.empty());
    catalog.value(
        "OptionalLong",
        OptionalLong.class,
        (optional, out) -> {
          out.writeBoolean(optional.isPresent());
          optional.ifPresent(out::writeLong);
        },
        in -> in.readBoolean() ? OptionalLong.of(in.readLong()) : OptionalLong.empty());
    catalog.value(
        "OptionalDouble",
        OptionalDouble.class,
        (optional, out) -> {
          out.writeBoolean(optional.isPresent());
          optional.ifPresent(out::writeDouble);
        },
        in -> in.readBoolean() ? OptionalDouble.of(in.readDouble()) : OptionalDouble.empty());
  }

  private static BigInteger readBigInteger(Input in) {
    byte[] bytes = in.readBytes();
    in.loading().charge(bytes.length);
    return new BigInteger(bytes);
  }

  private static void writeElement(StackTraceElement element, Output out) {
    out.part(element.getClassName(), "");
    out.part(element.getMethodName(), "");
    out.part(element.getFileName(), "");
    out.writeInt(element.getLineNumber());
  }

  private static StackTraceElement readElement(Input in) {
    return new StackTraceElement(
        in.ref(String.class), in.ref(String.class), in.refOrNull(String.class), in.readInt());
  }
}
