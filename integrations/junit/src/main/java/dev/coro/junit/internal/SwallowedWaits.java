package dev.coro.junit.internal;

import dev.coro.CannotYieldException;
import dev.coro.agent.internal.check.Expectations;
import dev.coro.agent.internal.contract.RuntimeNames;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.lang.StackWalker.StackFrame;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.opentest4j.TestAbortedException;

/**
 * Keeps the refused waits that a test has not asked for. It asks by naming the exception's very
 * type, in its own method, among its arguments, or in a method between it and the wait. If the wait
 * is under an {@code assertThrows}, it is no help that another one names the type.
 */
final class SwallowedWaits implements Consumer<RuntimeException> {
  private static final StackWalker WALKER =
      StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

  private record Code(Class<?> owner, String method) {}

  private final List<Code> ownMethods = new ArrayList<>();
  private final Map<Code, Optional<Expectations>> known = new HashMap<>();
  private final Map<String, RuntimeException> unasked = new LinkedHashMap<>();
  private boolean isArgument;

  SwallowedWaits(Method test) {
    ownMethods.add(new Code(test.getDeclaringClass(), test.getName()));
  }

  /** Takes note of a method that is about to run for the test. */
  void add(Method method, List<?> arguments) {
    ownMethods.add(new Code(method.getDeclaringClass(), method.getName()));
    isArgument |= arguments.stream().anyMatch(CannotYieldException.class::equals);
  }

  @Override
  public void accept(RuntimeException refusal) {
    if (!isArgument && !isAskedFor(WALKER.walk(frames -> frames.toList()))) {
      unasked.putIfAbsent(String.valueOf(refusal.getMessage()), refusal);
    }
  }

  /** Returns a failure for each that is not among those reported already, and forgets them. */
  List<AssertionError> take(List<Throwable> reported) {
    List<AssertionError> failures =
        unasked.values().stream()
            .filter(wait -> reported.stream().noneMatch(failure -> tellsOf(failure, wait)))
            .map(SwallowedWaits::failureFor)
            .toList();
    unasked.clear();
    return failures;
  }

  private static boolean tellsOf(Throwable failure, RuntimeException refusal) {
    return !(failure instanceof TestAbortedException)
        && (refusal.equals(failure) || refusal.equals(failure.getCause()));
  }

  private static AssertionError failureFor(RuntimeException refusal) {
    return new AssertionError(
        "A wait failed, and its exception was swallowed. "
            + refusal.getMessage()
            + " If the test expects that, let it ask for CannotYieldException by name.",
        refusal);
  }

  private boolean isAskedFor(List<StackFrame> stack) {
    boolean underAssertion = false;
    for (StackFrame frame : stack) {
      underAssertion |= frame.getMethodName().startsWith("assertThrows");
      Optional<Expectations> code =
          read(new Code(frame.getDeclaringClass(), frame.getMethodName()));
      if (code.isPresent()
          && (code.get().isNamedOtherwise()
              || code.get().assertedLines().contains(frame.getLineNumber()))) {
        return true;
      }
    }
    boolean anyLineCounts = !underAssertion;
    return ownMethods.stream()
        .flatMap(method -> read(method).stream())
        .anyMatch(
            code -> code.isNamedOtherwise() || (anyLineCounts && !code.assertedLines().isEmpty()));
  }

  private Optional<Expectations> read(Code code) {
    return known.computeIfAbsent(code, SwallowedWaits::readClassFile);
  }

  private static Optional<Expectations> readClassFile(Code code) {
    String name = code.owner().getName().replace('.', '/');
    if (name.startsWith("java/")
        || name.startsWith("org/junit/")
        || RuntimeNames.isOurs(name)
        || code.owner() == SwallowedWaits.class) {
      return Optional.empty();
    }
    try (InputStream in = code.owner().getResourceAsStream("/" + name + ".class")) {
      return in == null
          ? Optional.empty()
          : Optional.of(
              Expectations.of(in.readAllBytes(), code.method(), CannotYieldException.class));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
