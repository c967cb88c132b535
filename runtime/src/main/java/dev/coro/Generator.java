package dev.coro;

import java.util.Iterator;
import java.util.Objects;
import java.util.Spliterator;
import java.util.Spliterators;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;
import org.jspecify.annotations.Nullable;

/**
 * A sequence that a plain method emits, lazily and from any call depth. It needs no scheduler, and
 * can be used once. If you leave it before its end, close it, or its {@code finally} blocks never
 * run.
 */
public final class Generator<T extends @Nullable Object> implements Iterable<T>, AutoCloseable {
  /** Takes the elements of a generator. */
  public interface Emitter<T extends @Nullable Object> {
    /**
     * Hands out an element, and suspends until the next {@code moveNext}.
     *
     * @throws CoroutineStopped if the generator is closed meanwhile
     * @throws CannotYieldException unless this emitter's generator is the innermost thing running
     */
    @Yields
    void emit(T value);
  }

  /** The code of a generator. It cannot wait for frames or time, but it can emit a {@link Wait}. */
  @FunctionalInterface
  public interface Body<T extends @Nullable Object> {
    /** Emits the elements. */
    @Yields
    void run(Emitter<T> out) throws Exception;
  }

  final GeneratorDriver<T> driver;

  Generator(GeneratorDriver<T> driver) {
    this.driver = driver;
  }

  /** Makes a generator. Its body starts at the first {@link #moveNext}. */
  public static <T extends @Nullable Object> Generator<T> of(Body<T> body) {
    return new Generator<>(new GeneratorDriver<>(Objects.requireNonNull(body, "body")));
  }

  /**
   * Runs the body up to its next element, and returns whether there is one. What the body throws
   * comes out as from {@link Coroutines#await(Coroutine)}, and ends the generator.
   *
   * @throws IllegalStateException if the body itself calls this
   */
  public boolean moveNext() {
    return driver.moveNext();
  }

  /**
   * Returns the element that the last {@link #moveNext} found.
   *
   * @throws IllegalStateException if there is none: before the first, and after the last
   */
  public T current() {
    return driver.current();
  }

  /**
   * Returns an iterator over the remaining elements. Leaving a {@code for} loop early does not
   * close the generator.
   *
   * @throws IllegalStateException if it already has an iterator or a stream
   */
  @Override
  public Iterator<T> iterator() {
    if (driver.iterated) {
      throw new IllegalStateException(
          "a generator can be iterated only once. Make a new one, or collect its elements.");
    }
    driver.iterated = true;
    return new GeneratorIterator<>(this);
  }

  /** As {@link #iterator}, as a lazy stream. Closing the stream closes the generator. */
  public Stream<T> stream() {
    return StreamSupport.stream(
            Spliterators.spliteratorUnknownSize(iterator(), Spliterator.ORDERED), false)
        .onClose(this::close);
  }

  /**
   * Unwinds the body as {@link Coroutine#stop} does; after that {@link #moveNext} is false. What
   * the clean-up throws comes out of here. A second call does nothing.
   */
  @Override
  public void close() {
    driver.close();
  }
}
