package dev.coro;

import dev.coro.internal.frame.Stored;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The one iterator of a generator. */
final class GeneratorIterator<T extends @Nullable Object> implements Iterator<T>, Stored {
  /** Null only while a save is being loaded. */
  private @Nullable Generator<T> generator;

  /** Whether the generator's current element has yet to be returned. */
  private boolean ahead;

  GeneratorIterator() {}

  GeneratorIterator(Generator<T> generator) {
    this.generator = generator;
  }

  @Override
  public boolean hasNext() {
    ahead = ahead || Objects.requireNonNull(generator).moveNext();
    return ahead;
  }

  @Override
  public T next() {
    if (!hasNext()) {
      throw new NoSuchElementException();
    }
    ahead = false;
    return Objects.requireNonNull(generator).current();
  }

  @Override
  public @Nullable Object[] values() {
    return new @Nullable Object[] {generator, ahead};
  }

  @Override
  @SuppressWarnings("unchecked")
  public void restore(@Nullable Object[] values) {
    generator = (Generator<T>) values[0];
    ahead = (Boolean) values[1];
  }
}
