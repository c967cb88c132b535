package dev.coro.internal.script;

/**
 * Something that a call holds while it waits.
 *
 * @param place the slot of a local, {@link #THIS}, or that of an {@link #operand}
 * @param name empty if the source has none for it
 * @param type the first letter of its declared type's descriptor, and 'L' for an array
 * @param origin for a local with no name, the statement that sets it; else -1
 */
public record Value(int place, String name, char type, int origin) {
  public static final int THIS = -1;

  /** Returns the place of what is pending on the stack, so many slots from its bottom. */
  public static int operand(int depth) {
    return THIS - 1 - depth;
  }

  /** Returns the letter of the type in which the JVM holds one with this letter. */
  public static char storage(char type) {
    return switch (type) {
      case 'Z', 'B', 'C', 'S', 'I' -> 'I';
      case 'J', 'F', 'D', 'V' -> type;
      default -> 'L';
    };
  }

  public boolean isOperand() {
    return place < THIS;
  }

  public static Value read(Decoder in) {
    return new Value(in.number(), in.text(), in.letter(), in.number());
  }

  public void write(Encoder out) {
    out.number(place).text(name).number(type).number(origin);
  }
}
