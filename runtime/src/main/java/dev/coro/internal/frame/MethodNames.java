package dev.coro.internal.frame;

/** Turns the names that compilers give to the bodies of lambdas into ones that a reader knows. */
public final class MethodNames {
  private static final String JAVA = "lambda$";
  private static final String SCALA = "$anonfun$";

  private MethodNames() {}

  /**
   * Returns {@code lambda in patrol} for the body of a lambda in {@code patrol}, at any depth, and
   * {@code lambda} if the compiler does not tell where it is. Any other name stays as it is.
   */
  public static String readable(String method) {
    // javac's lambda$patrol$3 and ecj's lambda$3
    if (method.startsWith(JAVA)) {
      return lambdaIn(method.substring(JAVA.length()));
    }
    // Scala 2's $anonfun$patrol$3
    if (method.startsWith(SCALA)) {
      return lambdaIn(method.substring(SCALA.length()));
    }
    // Kotlin's patrol$lambda$3 and patrol$lambda-3, and Scala 3's patrol$$anonfun$3
    if (method.contains("$lambda$") || method.contains("$lambda-") || method.contains(SCALA)) {
      return lambdaIn(method);
    }
    return method;
  }

  /** Returns Kotlin's {@code patrol$lambda$3} as javac would write it, and others as they are. */
  public static String asInJava(String method) {
    int mark = Math.max(method.lastIndexOf("$lambda$"), method.lastIndexOf("$lambda-"));
    if (mark <= 0 || method.startsWith(JAVA)) {
      return method;
    }
    String host = method.substring(0, method.indexOf('$'));
    return JAVA
        + (host.equals("_init_") ? "new" : host)
        + "$"
        + method.substring(mark + "$lambda$".length());
  }

  /** Takes a text that begins with the enclosing method's name and a dollar, if that is known. */
  private static String lambdaIn(String text) {
    if (text.startsWith("_init_$") || text.startsWith("$init$")) {
      return "lambda in new";
    }
    int end = text.indexOf('$');
    if (end <= 0 || Character.isDigit(text.charAt(0))) {
      return "lambda";
    }
    return "lambda in " + text.substring(0, end);
  }
}
