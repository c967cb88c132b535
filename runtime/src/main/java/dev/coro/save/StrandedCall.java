package dev.coro.save;

import dev.coro.Routine;
import dev.coro.internal.save.stage.Decision;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Shows the game a stranded call, and takes down what it decides. */
record StrandedCall(Decision decision) implements Stranded {
  @Override
  public boolean has(String name) {
    return decision.call.has(name);
  }

  @Override
  public @Nullable Object get(String name) {
    return decision.call.get(name);
  }

  @Override
  public String coroutine() {
    return decision.coroutine;
  }

  @Override
  public String method() {
    return decision.call.method();
  }

  @Override
  public @Nullable String label() {
    return decision.call.label();
  }

  @Override
  public String problem() {
    return decision.problem;
  }

  @Override
  public void set(String local, @Nullable Object value) {
    decision.call.set(Objects.requireNonNull(local, "local"), value);
  }

  @Override
  public void resumeAt(String label) {
    decision.resumeAt(Objects.requireNonNull(label, "label"));
  }

  @Override
  public void replace(Routine routine) {
    decision.replace(Objects.requireNonNull(routine, "routine"));
  }

  @Override
  public void stop() {
    decision.stop();
  }

  @Override
  public String toString() {
    return "\"" + coroutine() + "\" in " + method() + ": " + problem();
  }
}
