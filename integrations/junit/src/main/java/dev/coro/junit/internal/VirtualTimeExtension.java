package dev.coro.junit.internal;

import dev.coro.Scheduler;
import dev.coro.junit.VirtualTime;
import java.lang.reflect.Method;
import java.util.Objects;
import java.util.Optional;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ExtensionContext.Namespace;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolutionException;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.platform.commons.support.AnnotationSupport;

/** Gives each test one {@link TestRun}, and hands it the methods that JUnit would have called. */
public final class VirtualTimeExtension
    implements InvocationInterceptor, ParameterResolver, AfterEachCallback {
  private static final Namespace NAMESPACE = Namespace.create(VirtualTimeExtension.class);

  /** Is called by JUnit. */
  public VirtualTimeExtension() {}

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == Scheduler.class;
  }

  @Override
  public Scheduler resolveParameter(ParameterContext parameter, ExtensionContext context) {
    if (context.getTestMethod().isEmpty()) {
      throw new ParameterResolutionException(
          "each test has a Scheduler of its own, so there is none for "
              + parameter.getDeclaringExecutable()
              + ". Take it in the test or in a @BeforeEach method.");
    }
    return runOf(context).scheduler();
  }

  @Override
  public void interceptBeforeEachMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    runInstead(invocation, call, context);
  }

  @Override
  public void interceptTestMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    runInstead(invocation, call, context);
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    runInstead(invocation, call, context);
  }

  @Override
  public void interceptAfterEachMethod(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Throwable {
    runInstead(invocation, call, context);
  }

  @Override
  public void afterEach(ExtensionContext context) throws Exception {
    TestRun run = context.getStore(NAMESPACE).remove(context.getUniqueId(), TestRun.class);
    if (run != null) {
      run.finish();
    }
  }

  private static void runInstead(
      Invocation<Void> invocation,
      ReflectiveInvocationContext<Method> call,
      ExtensionContext context)
      throws Exception {
    invocation.skip();
    runOf(context).run(TestRoutine.of(call));
  }

  private static TestRun runOf(ExtensionContext context) {
    return Objects.requireNonNull(
        context
            .getStore(NAMESPACE)
            .getOrComputeIfAbsent(
                context.getUniqueId(),
                id -> new TestRun(settings(context), context.getRequiredTestMethod()),
                TestRun.class));
  }

  private static VirtualTime settings(ExtensionContext context) {
    Optional<VirtualTime> own =
        AnnotationSupport.findAnnotation(context.getElement(), VirtualTime.class);
    return own.orElseGet(() -> settings(context.getParent().orElseThrow()));
  }
}
