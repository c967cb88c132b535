package dev.coro.internal.link;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.FunctionObject;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A routine that calls a {@link Method} through its twin: the one way to start a coroutine from
 * reflection. A subclass adds the interface {@code Routine}, whose method this class has.
 */
public abstract class MethodRoutine extends FunctionObject.OfRun {
  private final DeclaredMethod method;
  private final List<@Nullable Object> operands = new ArrayList<>();

  /** Takes the very method to run, with no virtual dispatch, and arguments that fit it. */
  protected MethodRoutine(
      Method method, @Nullable Object receiver, List<? extends @Nullable Object> arguments) {
    this(DeclaredMethod.of(method), receiver, arguments);
  }

  protected MethodRoutine(
      DeclaredMethod method,
      @Nullable Object receiver,
      List<? extends @Nullable Object> arguments) {
    super(method.name());
    this.method = method;
    if (!method.isStatic()) {
      operands.add(receiver);
    }
    operands.addAll(arguments);
  }

  /** Calls the original. */
  public final void run() throws Exception {
    try {
      original().invokeWithArguments(operands);
    } catch (Exception | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new InvocationTargetException(e);
    }
  }

  @Override
  public final void run(Carrier carrier, @Nullable Frame frame, int depth) throws Throwable {
    MethodHandle twin = Twins.of(method.holder(), method.name(), method.type(), method.isStatic());
    Object mockable = method.isStatic() ? method.holder() : operands.get(0);
    if (twin == null || (Mocks.areAbout() && mockable != null && Mocks.isMock(mockable))) {
      run();
      return;
    }
    List<@Nullable Object> all = new ArrayList<>(operands);
    all.add(carrier);
    all.add(null);
    all.add(depth);
    twin.invokeWithArguments(all);
  }

  private MethodHandle original() throws ReflectiveOperationException {
    Lookup in =
        Objects.requireNonNullElse(
            Members.open(method.holder(), MethodHandles.lookup()), MethodHandles.publicLookup());
    MethodHandle found =
        method.isStatic()
            ? in.findStatic(method.holder(), method.name(), method.type())
            : in.findVirtual(method.holder(), method.name(), method.type());
    return found.asFixedArity();
  }
}
