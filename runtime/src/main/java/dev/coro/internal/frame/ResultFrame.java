package dev.coro.internal.frame;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Boxes, unboxes or widens the result of a method reference whose target has suspended. A function
 * object has no frame of its own to do that in.
 */
public final class ResultFrame extends BuiltInCall implements Stored {
  private char from;
  private char to;

  public ResultFrame() {}

  /** Adds a frame that converts between two types, each given as its descriptor's first letter. */
  public static void push(Carrier carrier, char from, char to) {
    ResultFrame frame =
        carrier.reuse(ResultFrame.class) instanceof ResultFrame spare ? spare : new ResultFrame();
    frame.from = from;
    frame.to = to;
    frame.pushOn(carrier);
  }

  @Override
  protected void resume(Carrier carrier) {
    Object value =
        switch (from) {
          case 'Z' -> carrier.takeInt() != 0;
          case 'C' -> (char) carrier.takeInt();
          case 'B' -> (byte) carrier.takeInt();
          case 'S' -> (short) carrier.takeInt();
          case 'I' -> carrier.takeInt();
          case 'J' -> carrier.takeLong();
          case 'F' -> carrier.takeFloat();
          case 'D' -> carrier.takeDouble();
          default -> carrier.takeObject();
        };
    give(carrier, to, value);
  }

  /** Leaves a boxed value with the carrier, as a result of the type with this letter. */
  static void give(Carrier carrier, char to, @Nullable Object value) {
    switch (to) {
      case 'Z' -> carrier.giveInt((Boolean) Objects.requireNonNull(value) ? 1 : 0);
      case 'C', 'B', 'S', 'I' -> carrier.giveInt(number(value).intValue());
      case 'J' -> carrier.giveLong(number(value).longValue());
      case 'F' -> carrier.giveFloat(number(value).floatValue());
      case 'D' -> carrier.giveDouble(number(value).doubleValue());
      default -> carrier.giveObject(value);
    }
  }

  private static Number number(@Nullable Object value) {
    return value instanceof Character c
        ? Integer.valueOf(c)
        : (Number) Objects.requireNonNull(value);
  }

  /** Returns whether it can convert what a call returns, given as the letter of its type. */
  public boolean accepts(char result) {
    return from == 'V' || result == ("ZCBS".indexOf(from) < 0 ? from : 'I');
  }

  public char result() {
    return to;
  }

  @Override
  public @Nullable Object[] values() {
    return new @Nullable Object[] {from, to};
  }

  @Override
  public void restore(@Nullable Object[] values) {
    from = (Character) values[0];
    to = (Character) values[1];
  }

  @Override
  protected void clear() {}
}
