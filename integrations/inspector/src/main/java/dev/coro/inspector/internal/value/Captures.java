package dev.coro.inspector.internal.value;

import dev.coro.internal.save.jvm.LambdaBody;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * Names what a lambda has captured. Its class does not tell which method it runs, so this looks for
 * one in its host's class file that takes those types. If that leaves a doubt, they get numbers.
 */
final class Captures {
  private static final ClassValue<List<LambdaBody>> BODIES =
      new ClassValue<>() {
        @Override
        protected List<LambdaBody> computeValue(Class<?> host) {
          return LambdaBody.allIn(host);
        }
      };

  private Captures() {}

  static boolean isLambda(Class<?> type) {
    return type.isHidden() && type.getName().contains("$$Lambda");
  }

  static String hostName(Class<?> lambda) {
    return lambda.getName().substring(0, lambda.getName().lastIndexOf("$$Lambda"));
  }

  /**
   * Returns the captured values.
   *
   * @param waits where the lambda may have been written, as the condition of a wait
   */
  static List<Member> of(Object lambda, List<StackTraceElement> waits) {
    List<Member> values = Fields.of(lambda);
    List<String> names = values.isEmpty() ? List.of() : names(lambda.getClass(), waits);
    List<Member> named = new ArrayList<>();
    for (int i = 0; i < values.size(); i++) {
      String name = i < names.size() ? names.get(i) : "captured " + (i + 1);
      named.add(new Member(name, values.get(i).value()));
    }
    return named;
  }

  private static List<String> names(Class<?> lambda, List<StackTraceElement> waits) {
    Class<?> host;
    try {
      host = Class.forName(hostName(lambda), false, lambda.getClassLoader());
    } catch (ClassNotFoundException e) {
      return List.of();
    }
    List<String> types =
        Arrays.stream(lambda.getDeclaredFields())
            .filter(field -> !Modifier.isStatic(field.getModifiers()))
            .map(Field::getType)
            .map(Class::descriptorString)
            .toList();
    List<LambdaBody> bodies =
        BODIES.get(host).stream().filter(body -> takes(body, host, types)).toList();
    for (StackTraceElement wait : waits) {
      if (wait.getClassName().equals(host.getName())) {
        for (int below = 0; below <= 1; below++) { // a long one begins in the next line
          int line = wait.getLineNumber() + below;
          List<LambdaBody> there = bodies.stream().filter(body -> isTestAt(body, line)).toList();
          if (!there.isEmpty()) {
            return agreed(there, types.size());
          }
        }
      }
    }
    // With one value it may be a method reference, which has no body here.
    return types.size() == 1 ? List.of() : agreed(bodies, types.size());
  }

  private static boolean isTestAt(LambdaBody body, int line) {
    return body.line() == line && body.descriptor().endsWith(")Z");
  }

  private static boolean takes(LambdaBody body, Class<?> host, List<String> types) {
    String parameters =
        (body.isStatic() ? "" : host.descriptorString()) + body.descriptor().substring(1);
    return parameters.startsWith(String.join("", types));
  }

  private static List<String> agreed(List<LambdaBody> bodies, int count) {
    List<List<String>> names =
        bodies.stream()
            .map(body -> body.parameters().stream().limit(count).toList())
            .distinct()
            .toList();
    return names.size() == 1 ? names.get(0) : List.of();
  }
}
