package dev.coro.internal.script;

/**
 * Where in its method a call is, or something that makes a lambda or an object of a local class.
 *
 * @param what the method called, or the type made
 * @param ordinal how many of the same come before it in its statement
 * @param count how many of the same the statement has
 */
public record Spot(int statement, Print what, int ordinal, int count) {
  public static Spot read(Decoder in) {
    return new Spot(in.count(), Print.read(in), in.count(), in.count());
  }

  public void write(Encoder out) {
    what.write(out.number(statement));
    out.number(ordinal).number(count);
  }
}
