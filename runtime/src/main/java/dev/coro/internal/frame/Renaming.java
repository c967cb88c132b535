package dev.coro.internal.frame;

/**
 * Explains what fails when a tool has renamed classes or methods after weaving. Twins hold some
 * names as text, which such a tool leaves as they were.
 */
public final class Renaming {
  /** The sentence that ends each such error. */
  public static final String ADVICE =
      "If a remapper or an obfuscator ran after coro's weave, change the order:"
          + " remap or obfuscate first, and weave its output.";

  private Renaming() {}

  /** Adds the advice to an error that a twin met as it saved itself, if a name was not found. */
  static LinkageError explain(LinkageError error) {
    String message = String.valueOf(error.getMessage());
    if (message.contains(Contract.CLASS_INFIX) && !message.contains(ADVICE)) {
      return new LinkageError("A waiting call does not fit its class any more. " + ADVICE, error);
    }
    return error;
  }

  /** Returns the error for a method that a twin names, and that is not there. */
  public static NoSuchMethodError noSuchMethod(String method, Class<?> woven) {
    return new NoSuchMethodError(
        method + ", which the woven class " + woven.getName() + " calls. " + ADVICE);
  }
}
