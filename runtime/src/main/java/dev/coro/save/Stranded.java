package dev.coro.save;

import dev.coro.Routine;
import org.jspecify.annotations.Nullable;

/**
 * A waiting call that has no clear place in the patched code. Call one of the four methods that
 * decide; with none, the load fails. The calls that a decision drops run no {@code finally}. A call
 * in a generator takes only {@link #set} and {@link #stop}.
 */
public interface Stranded extends Old {
  /** Returns the name of its coroutine or generator. */
  String coroutine();

  /** Returns its method, as {@code a.B#fight}. For a lambda, that is the enclosing method. */
  String method();

  /** Returns the nearest label above its wait in the old code, if there is one. */
  @Nullable String label();

  /** Returns why it is stranded. */
  String problem();

  /**
   * Gives a value to a local of the new code. That alone is enough if the wait itself was found.
   */
  void set(String local, @Nullable Object value);

  /**
   * Goes on from a label of the same method, in step 3 of the next frame. The children of a {@code
   * race}, {@code all} or {@code timeout} that this drops are stopped then.
   */
  void resumeAt(String label);

  /**
   * Runs a routine under the coroutine's handle, in place of all its calls, in step 3 of the next
   * frame. Its children are stopped then.
   */
  void replace(Routine routine);

  /** Ends the coroutine as {@code STOPPED}. Its children are stopped in the next frame. */
  void stop();
}
