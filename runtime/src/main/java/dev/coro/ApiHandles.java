package dev.coro;

import dev.coro.internal.frame.FunctionObject;
import dev.coro.internal.handle.Handles;
import dev.coro.internal.schedule.ScopeNode;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Opens this package to saves. It is found by its name, so a program that does not save has no
 * reference to it. The names here are part of the format of saved games.
 */
final class ApiHandles implements Handles {
  private static final Map<Class<?>, Sort> SORTS =
      Map.of(
          Scope.class, Sort.SCOPE,
          Scheduler.class, Sort.SCOPE,
          Coroutine.class, Sort.COROUTINE,
          Signal.class, Sort.SIGNAL,
          Signal.Subscription.class, Sort.SUBSCRIPTION,
          Mailbox.class, Sort.MAILBOX,
          Scope.Pause.class, Sort.PAUSE,
          Behaviour.class, Sort.BEHAVIOUR);

  private static final List<Value> VALUES =
      List.of(
          value(
              "wait for frames",
              WaitForFrames.class,
              WaitForFrames::frames,
              Integer.class,
              WaitForFrames::new),
          value(
              "wait for seconds",
              WaitForSeconds.class,
              WaitForSeconds::seconds,
              Double.class,
              WaitForSeconds::new),
          value(
              "wait for real seconds",
              WaitForSecondsRealtime.class,
              WaitForSecondsRealtime::seconds,
              Double.class,
              WaitForSecondsRealtime::new),
          value(
              "wait until",
              WaitUntil.class,
              WaitUntil::condition,
              BooleanSupplier.class,
              WaitUntil::new),
          value(
              "wait while",
              WaitWhile.class,
              WaitWhile::condition,
              BooleanSupplier.class,
              WaitWhile::new),
          new Value(
              "wait for fixed update",
              WaitForFixedUpdate.class,
              wait -> List.of(),
              parts -> new WaitForFixedUpdate()),
          new Value(
              "wait for end of frame",
              WaitForEndOfFrame.class,
              wait -> List.of(),
              parts -> new WaitForEndOfFrame()),
          value(
              "routine",
              Routines.RunAdapter.class,
              adapter -> adapter.routine,
              Routine.class,
              Routines.RunAdapter::new),
          value("ease", Curve.class, Curve::toString, String.class, ApiHandles::ease),
          value(
              "generator",
              Generator.class,
              generator -> generator.driver,
              GeneratorDriver.class,
              driver -> new Generator<>((GeneratorDriver<?>) driver)));

  private static final List<Shell> SHELLS =
      List.of(
          new Shell("condition", Polls.ConditionCall.class, Polls.ConditionCall::new),
          new Shell("custom wait", Polls.CustomCall.class, Polls.CustomCall::new),
          new Shell("polled future", Polls.FutureCall.class, Polls.FutureCall::new),
          new Shell("during", TweenCall.class, TweenCall::new),
          new Shell("tween", TweenCall.Eased.class, TweenCall.Eased::new),
          new Shell("generator body", GeneratorDriver.class, GeneratorDriver::new),
          new Shell("generator iterator", GeneratorIterator.class, GeneratorIterator::new),
          new Shell("generator steps", GeneratorRoutine.class, GeneratorRoutine::new));

  ApiHandles() {}

  private static <T, P> Value value(
      String name,
      Class<T> type,
      Function<T, P> part,
      Class<P> partType,
      Function<P, Object> make) {
    return new Value(
        name,
        type,
        object -> List.of(part.apply(type.cast(object))),
        parts -> make.apply(partType.cast(Objects.requireNonNull(parts[0]))));
  }

  private static Object ease(String name) {
    try {
      return Ease.class.getField(name).get(null);
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("there is no ease " + name, e);
    }
  }

  @Override
  public @Nullable Sort sortOf(Class<?> type) {
    return SORTS.get(type);
  }

  @Override
  public @Nullable Object stateOf(@Nullable Object handle) {
    if (handle instanceof Scope scope) {
      return scope.node;
    } else if (handle instanceof Signal<?> signal) {
      return signal.state;
    } else if (handle instanceof Signal.Subscription<?> subscription) {
      return subscription.state;
    } else if (handle instanceof Mailbox<?> mailbox) {
      return mailbox.state;
    } else if (handle instanceof Scope.Pause pause) {
      return pause.state;
    }
    return handle instanceof Behaviour behaviour ? Behaviour.stateOf(behaviour) : null;
  }

  @Override
  public Object scopeOf(ScopeNode node) {
    return Scope.of(node);
  }

  @Override
  public Object newSignal() {
    return new Signal<>();
  }

  @Override
  public Object newSubscription(Object signal) {
    return new Signal.Subscription<>((Signal<?>) signal);
  }

  @Override
  public Object newMailbox() {
    return new Mailbox<>();
  }

  @Override
  public Object newPause() {
    return new Scope.Pause();
  }

  @Override
  public FunctionObject.OfRun bodyOf(Object routine) {
    return Routines.bodyOf((Routine) routine);
  }

  @Override
  public List<Value> values() {
    return VALUES;
  }

  @Override
  public List<Shell> shells() {
    return SHELLS;
  }

  @Override
  public List<Class<?>> hosts() {
    return List.of(
        Coroutines.class,
        Waits.class,
        TimedWaits.class,
        Children.class,
        Polls.class,
        Mailbox.class,
        Signal.Subscription.class,
        GeneratorRoutine.class);
  }
}
