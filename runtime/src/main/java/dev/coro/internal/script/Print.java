package dev.coro.internal.script;

import java.util.List;

/**
 * The fingerprint of some code or of a type. It leaves out lines and the compiler's numbers.
 *
 * @param shape a hash of all but the following
 * @param names a hash of the names of the locals that it uses, or 0 if the class file has none
 * @param symbols the program's classes and members that it uses, as {@code a.B} and {@code a.B#m}.
 *     They stay text, so that a later release can say that one has been renamed.
 */
public record Print(long shape, long names, List<String> symbols) {
  /** That of nothing. */
  public static final Print NONE = new Print(0, 0, List.of());

  /** Adds a value to a hash. Saves hold such hashes, so this never changes. */
  public static long mix(long hash, long value) {
    return Long.rotateLeft((hash ^ value) * 0x9e3779b97f4a7c15L, 29) + 1;
  }

  /** Adds a text to a hash. */
  public static long mix(long hash, String text) {
    long mixed = mix(hash, text.length());
    for (int i = 0; i < text.length(); i++) {
      mixed = mix(mixed, text.charAt(i));
    }
    return mixed;
  }

  public static Print read(Decoder in) {
    return new Print(in.hash(), in.hash(), in.list(Decoder::text));
  }

  public void write(Encoder out) {
    out.hash(shape).hash(names).list(symbols, (symbol, to) -> to.text(symbol));
  }
}
