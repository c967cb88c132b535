package dev.coro.internal.link;

import dev.coro.internal.frame.Contract;

/** Tells the JDK's own lambdas of the runtime's interfaces, none of whose methods has a twin. */
public final class PlainLambdas {
  private static final ClassValue<Boolean> IS_ONE =
      new ClassValue<>() {
        @Override
        protected Boolean computeValue(Class<?> type) {
          Class<?>[] interfaces = type.getInterfaces();
          return type.isHidden()
              && type.getSuperclass() == Object.class
              && type.getName().contains("$$Lambda")
              && !type.getName().contains(Contract.CLASS_INFIX)
              && interfaces.length == 1
              && Contract.isRuntime(interfaces[0]);
        }
      };

  private PlainLambdas() {}

  public static boolean include(Object function) {
    return IS_ONE.get(function.getClass());
  }
}
