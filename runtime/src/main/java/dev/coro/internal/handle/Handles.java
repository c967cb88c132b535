package dev.coro.internal.handle;

import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.frame.Stored;
import dev.coro.internal.schedule.ScopeNode;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Leads from the public objects to their state and back. The API's package implements it. */
public interface Handles {
  /** The public classes whose state is the scheduler's business. */
  enum Sort {
    SCOPE,
    COROUTINE,
    SIGNAL,
    SUBSCRIPTION,
    MAILBOX,
    PAUSE,
    BEHAVIOUR
  }

  /** An immutable class that a save knows by a name and by its parts. */
  record Value(
      String name,
      Class<?> type,
      Function<Object, List<Object>> parts,
      Function<@Nullable Object[], Object> make) {}

  /** A {@link Stored} class, and the name that a save knows it by. */
  record Shell(String name, Class<?> type, Supplier<Stored> blank) {}

  /** Returns the sort of exactly this class, or null. */
  @Nullable Sort sortOf(Class<?> type);

  /**
   * Returns the {@code ScopeNode}, {@code Broadcast}, {@code Feed}, {@code MessageQueue}, {@code
   * PauseHold} or {@code BehaviourState} of an object, or null if it has none of them.
   */
  @Nullable Object stateOf(@Nullable Object handle);

  Object scopeOf(ScopeNode node);

  Object newSignal();

  /** Returns one that is not attached yet. */
  Object newSubscription(Object signal);

  Object newMailbox();

  Object newPause();

  /** Takes a {@code Routine}. */
  FunctionObject.OfRun bodyOf(Object routine);

  List<Value> values();

  List<Shell> shells();

  /** Returns the classes whose twins have saved calls. */
  List<Class<?>> hosts();
}
