package dev.coro;

import dev.coro.internal.link.DeclaredMethod;
import dev.coro.internal.link.MethodFinder;
import dev.coro.internal.link.MethodRoutine;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A behaviour's method, found by its name and arguments, as a routine. */
final class NamedMethod extends MethodRoutine implements Routine {
  private NamedMethod(DeclaredMethod method, Behaviour receiver, List<@Nullable Object> arguments) {
    super(method, receiver, arguments);
  }

  static NamedMethod find(Behaviour behaviour, String name, List<@Nullable Object> arguments) {
    MethodFinder finder = new MethodFinder(behaviour.getClass(), Behaviour.class);
    return new NamedMethod(finder.find(name, arguments), behaviour, arguments);
  }
}
