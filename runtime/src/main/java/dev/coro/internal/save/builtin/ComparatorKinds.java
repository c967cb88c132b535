package dev.coro.internal.save.builtin;

import dev.coro.internal.save.jvm.SerialField;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Output;
import java.util.Collections;
import java.util.Comparator;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** The comparators that the JDK's factories make. Each factory has a class of its own. */
@SuppressWarnings("unchecked") // What a function takes and gives is not checked at run time.
final class ComparatorKinds {
  private static final Comparator<Object> ANY = Comparator.comparingInt(Object::hashCode);
  private static final Class<?> NULLS = Comparator.nullsFirst(ANY).getClass();
  private static final SerialField NULLS_FIRST = new SerialField(NULLS, "nullFirst");
  private static final SerialField NULLS_REST = new SerialField(NULLS, "real");

  private ComparatorKinds() {}

  static void addTo(Catalog catalog) {
    catalog.singleton("naturalOrder", Comparator.naturalOrder());
    catalog.singleton("reverseOrder", Comparator.reverseOrder());
    catalog.singleton("CASE_INSENSITIVE_ORDER", String.CASE_INSENSITIVE_ORDER);
    catalog.singleton("comparingByKey", Map.Entry.comparingByKey());
    catalog.singleton("comparingByValue", Map.Entry.comparingByValue());
    catalog.singleton("Function.identity", Function.identity());
    catalog.holder(
        "reversed",
        ANY.reversed(),
        (reversed, out) -> out.part(reversed.reversed(), "reversed()"),
        in -> Collections.reverseOrder(read(in)));
    catalog.add(
        new Built<>(
            "nullsFirstOrLast",
            false,
            ComparatorKinds::writeNulls,
            in ->
                in.readBoolean()
                    ? Comparator.nullsFirst(readOrNull(in))
                    : Comparator.nullsLast(readOrNull(in))),
        NULLS);
    lambda(
        catalog,
        "comparing",
        Comparator.comparing(String::valueOf),
        in -> Comparator.comparing((Function<Object, String>) in.ref(Function.class)));
    // A lambda captures in the order of first use, so here the comparator comes before the
    // function.
    lambda(
        catalog,
        "comparingWith",
        Comparator.comparing(String::valueOf, ANY),
        ComparatorKinds::readComparingWith);
    lambda(
        catalog,
        "comparingInt",
        Comparator.comparingInt(value -> 0),
        in -> Comparator.comparingInt((ToIntFunction<Object>) in.ref(ToIntFunction.class)));
    lambda(
        catalog,
        "comparingLong",
        Comparator.comparingLong(value -> 0),
        in -> Comparator.comparingLong((ToLongFunction<Object>) in.ref(ToLongFunction.class)));
    lambda(
        catalog,
        "comparingDouble",
        Comparator.comparingDouble(value -> 0),
        in ->
            Comparator.comparingDouble((ToDoubleFunction<Object>) in.ref(ToDoubleFunction.class)));
    lambda(
        catalog, "thenComparing", ANY.thenComparing(ANY), in -> read(in).thenComparing(read(in)));
    lambda(
        catalog,
        "comparingByKeyWith",
        Map.Entry.comparingByKey(ANY),
        in -> Map.Entry.comparingByKey(read(in)));
    lambda(
        catalog,
        "comparingByValueWith",
        Map.Entry.comparingByValue(ANY),
        in -> Map.Entry.comparingByValue(read(in)));
  }

  static @Nullable Comparator<Object> readOrNull(Input in) {
    return in.refOrNull(Comparator.class);
  }

  private static Comparator<Object> read(Input in) {
    return in.ref(Comparator.class);
  }

  private static void lambda(
      Catalog catalog, String name, Object sample, Function<Input, Object> read) {
    BiConsumer<Object, Output> write =
        (lambda, out) -> SerialField.captures(lambda).forEach(value -> out.part(value, name));
    catalog.add(new Built<>(name, false, write, read), sample.getClass());
  }

  private static Object readComparingWith(Input in) {
    Comparator<Object> order = read(in);
    return Comparator.comparing((Function<Object, Object>) in.ref(Function.class), order);
  }

  private static void writeNulls(Object comparator, Output out) {
    out.writeBoolean(Objects.equals(NULLS_FIRST.get(comparator), true));
    out.part(NULLS_REST.get(comparator), "");
  }
}
