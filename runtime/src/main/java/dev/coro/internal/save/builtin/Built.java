package dev.coro.internal.save.builtin;

import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** The kind of an immutable type, which is made at once from its values and parts. */
class Built<T> extends Kind<T> {
  private final boolean hashesContent;
  private final BiConsumer<T, Output> write;
  private final Function<Input, Object> read;

  Built(
      String name,
      boolean hashesContent,
      BiConsumer<T, Output> write,
      Function<Input, Object> read) {
    super(name);
    this.hashesContent = hashesContent;
    this.write = write;
    this.read = read;
  }

  @Override
  public final void write(T object, Output out) {
    write.accept(object, out);
  }

  @Override
  public final Object create(Input in) {
    return read.apply(in);
  }

  @Override
  public final boolean hashesContent() {
    return hashesContent;
  }
}
