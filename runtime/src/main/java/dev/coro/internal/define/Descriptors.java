package dev.coro.internal.define;

import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Frame;
import java.util.ArrayList;
import java.util.List;

/**
 * Reads and writes descriptors (JVMS 4.3). The generators use them, as the linker has no classes.
 */
final class Descriptors {
  static final String OBJECT = "Ljava/lang/Object;";

  private Descriptors() {}

  static List<String> parameters(String method) {
    List<String> types = new ArrayList<>();
    int start = 1;
    while (method.charAt(start) != ')') {
      int end = start;
      while (method.charAt(end) == '[') {
        end++;
      }
      end = (method.charAt(end) == 'L' ? method.indexOf(';', end) : end) + 1;
      types.add(method.substring(start, end));
      start = end;
    }
    return types;
  }

  static String result(String method) {
    return method.substring(method.lastIndexOf(')') + 1);
  }

  static String withResult(String method, String result) {
    return method.substring(0, method.lastIndexOf(')') + 1) + result;
  }

  static String twin(String method) {
    int end = method.lastIndexOf(')');
    return method.substring(0, end)
        + Carrier.class.descriptorString()
        + Frame.class.descriptorString()
        + "I"
        + method.substring(end);
  }

  /** Returns a type's first letter, with 'L' for arrays too. */
  static char letter(String type) {
    return type.length() == 1 ? type.charAt(0) : 'L';
  }

  /** Returns the name of a class or array type, as instructions have it. */
  static String nameOf(String type) {
    return type.startsWith("[") ? type : type.substring(1, type.length() - 1);
  }
}
