package dev.coro.internal.save.builtin;

import dev.coro.internal.save.jvm.Instances;
import dev.coro.internal.save.jvm.Playback;
import dev.coro.internal.save.jvm.Recording;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Output;
import java.lang.invoke.MethodHandle;
import java.util.BitSet;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The small mutable types. Each has a state that is copied out, and put back in place. */
final class MutableKinds {
  private static final MethodHandle WRITE_RANDOM = Recording.hookOf(Random.class);
  private static final MethodHandle READ_RANDOM = Playback.hookOf(Random.class);

  private MutableKinds() {}

  static void addTo(Catalog catalog) {
    catalog.add(
        new Cell<>(
            "AtomicInteger",
            AtomicInteger::new,
            AtomicInteger::get,
            AtomicInteger::set,
            Output::writeInt,
            Input::readInt),
        AtomicInteger.class);
    catalog.add(
        new Cell<>(
            "AtomicLong",
            AtomicLong::new,
            AtomicLong::get,
            AtomicLong::set,
            Output::writeLong,
            Input::readLong),
        AtomicLong.class);
    catalog.add(
        new Cell<>(
            "AtomicBoolean",
            AtomicBoolean::new,
            AtomicBoolean::get,
            AtomicBoolean::set,
            Output::writeBoolean,
            Input::readBoolean),
        AtomicBoolean.class);
    catalog.add(
        new Cell<StringBuilder, String>(
            "StringBuilder",
            StringBuilder::new,
            StringBuilder::toString,
            (text, state) -> text.replace(0, text.length(), state),
            Output::writeString,
            Input::readString),
        StringBuilder.class);
    catalog.add(
        new Cell<>(
            "BitSet",
            BitSet::new,
            BitSet::toByteArray,
            MutableKinds::setBits,
            Output::writeBytes,
            MutableKinds::readBits),
        BitSet.class);
    catalog.add(
        new Cell<>("Random", Random::new, Dice::of, Dice::set, Dice::write, Dice::read),
        Random.class);
    catalog.add(new Reference(), AtomicReference.class);
  }

  private static void setBits(BitSet bits, byte[] state) {
    bits.clear();
    bits.or(BitSet.valueOf(state));
  }

  private static byte[] readBits(Input in) {
    byte[] state = in.readBytes();
    in.loading().charge(2L * state.length);
    return state;
  }

  /** The state of a Random, under the names of its serialized form. */
  private record Dice(long seed, boolean haveNextNextGaussian, double nextNextGaussian) {
    static Dice of(Random random) {
      Recording state = Recording.of(WRITE_RANDOM, random);
      return new Dice(
          (Long) Objects.requireNonNull(state.field("seed")),
          Objects.equals(state.field("haveNextNextGaussian"), true),
          (Double) Objects.requireNonNull(state.field("nextNextGaussian")));
    }

    static void set(Random random, Dice state) {
      Playback.run(
          READ_RANDOM,
          random,
          Map.of(
              "seed",
              state.seed,
              "haveNextNextGaussian",
              state.haveNextNextGaussian,
              "nextNextGaussian",
              state.nextNextGaussian));
    }

    static void write(Output out, Dice state) {
      out.writeLong(state.seed);
      out.writeBoolean(state.haveNextNextGaussian);
      out.writeDouble(state.nextNextGaussian);
    }

    static Dice read(Input in) {
      return new Dice(in.readLong() & ((1L << 48) - 1), in.readBoolean(), in.readDouble());
    }
  }

  /** An object of class T, whose state S has no references. */
  private static final class Cell<T, S> extends Kind<T> {
    private final Supplier<T> make;
    private final Function<T, S> get;
    private final BiConsumer<T, S> set;
    private final BiConsumer<Output, S> write;
    private final Function<Input, S> read;

    Cell(
        String name,
        Supplier<T> make,
        Function<T, S> get,
        BiConsumer<T, S> set,
        BiConsumer<Output, S> write,
        Function<Input, S> read) {
      super(name);
      this.make = make;
      this.get = get;
      this.set = set;
      this.write = write;
      this.read = read;
    }

    @Override
    public void write(T object, Output out) {
      if (!out.isSnapshot()) {
        write.accept(out, get.apply(object));
      }
    }

    @Override
    public Object create(Input in) {
      Class<?> subclass = in.subclass();
      return subclass == null ? make.get() : Instances.blank(subclass);
    }

    @Override
    public void fill(T object, Input in) {
      set.accept(object, read.apply(in));
    }

    @Override
    public Memento remember(T object) {
      S state = get.apply(object);
      return current -> set.accept(object, state);
    }

    @Override
    public boolean isMutable() {
      return true;
    }
  }

  private static final class Reference extends Kind<AtomicReference<@Nullable Object>> {
    Reference() {
      super("AtomicReference");
    }

    @Override
    public void write(AtomicReference<@Nullable Object> reference, Output out) {
      out.ref(reference.get(), "AtomicReference.get()");
    }

    @Override
    public Object create(Input in) {
      return new AtomicReference<>();
    }

    @Override
    public void fill(AtomicReference<@Nullable Object> reference, Input in) {
      reference.set(in.ref());
    }

    @Override
    public Memento remember(AtomicReference<@Nullable Object> reference) {
      Object value = reference.get();
      return current -> reference.set(current.apply(value));
    }

    @Override
    public boolean isMutable() {
      return true;
    }
  }
}
