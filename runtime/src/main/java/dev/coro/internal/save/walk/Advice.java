package dev.coro.internal.save.walk;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.Origins;
import java.lang.reflect.Proxy;
import java.util.Iterator;

/** Says why objects of a class cannot be saved, and what to do about it. */
final class Advice {
  private static final String OTHERWISE =
      "make the field transient, name the object with external(...) or externals(...), or convert it with adapt(...)";

  private Advice() {}

  static Refusal cannotSave(Class<?> type) {
    String name = type.getTypeName();
    if (type.isHidden()) {
      Class<?> host = type.getNestHost();
      String fix =
          Origins.isJdk(host)
              ? "Write a lambda of your own in its place"
              : "Allow and weave that class";
      return Refusal.unsavable(
          "a lambda made by "
              + host.getName()
              + " cannot be saved. "
              + fix
              + ", or keep it in a static final field, or name it with external(...)");
    }
    if (Proxy.isProxyClass(type)) {
      return Refusal.unsavable("a proxy cannot be saved. Either " + OTHERWISE);
    }
    if (Origins.isJdk(type) && Iterator.class.isAssignableFrom(type)) {
      return Refusal.unsavable(
          name
              + " is an iterator that was made by code that is not woven. Weave that code, or loop over a copy of the elements");
    }
    if (Origins.isClosed(type)) {
      return Refusal.unsavable(
          name + " cannot be saved, as it is not a built-in type. Either " + OTHERWISE);
    }
    return Refusal.unsavable(
        name + " is not allowed. Add " + allowCall(type) + ", or " + OTHERWISE);
  }

  static Refusal cannotSaveSuperclass(Class<?> type, Class<?> superclass) {
    String problem = type.getName() + " extends " + superclass.getName();
    if (Origins.isClosed(superclass)) {
      return Refusal.unsavable(problem + ", whose state cannot be saved. Either " + OTHERWISE);
    }
    return Refusal.unsavable(problem + ", which is not allowed. Add " + allowCall(superclass));
  }

  private static String allowCall(Class<?> type) {
    String entry =
        type.getPackageName().isEmpty() ? type.getNestHost().getName() : type.getPackageName();
    return "allow(\"" + entry + "\")";
  }
}
