package dev.coro.internal.script;

/**
 * A call at which a method can wait, or a label at which it can go on.
 *
 * @param callee the name of the method called
 * @param handlers of the types that the handlers round it catch, innermost first
 * @param label the name, if it is a label whose name is a constant; else empty
 * @param result the letter of the type that the callee returns, as {@link Value#storage} gives it
 */
public record Point(Spot spot, String callee, Print handlers, String label, char result) {
  public boolean isLabel() {
    return !label.isEmpty();
  }

  public static Point read(Decoder in) {
    return new Point(Spot.read(in), in.text(), Print.read(in), in.text(), in.letter());
  }

  public void write(Encoder out) {
    spot.write(out);
    handlers.write(out.text(callee));
    out.text(label).number(result);
  }
}
