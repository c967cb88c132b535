package dev.coro.internal.script;

import java.util.List;

/**
 * What a method or the body of a lambda is compared by.
 *
 * @param name empty for a lambda
 * @param unique whether no other method of its class has the name
 * @param type of its descriptor
 * @param whole of all its code, with slots, jumps and handlers
 * @param statements of each stretch of code between two empty stacks, with none of those
 */
public record Outline(
    String name, boolean unique, Print type, Print whole, List<Print> statements) {
  /** Returns whether it was compiled with the names of its locals. */
  public boolean hasNames() {
    return whole.names() != 0;
  }

  public static Outline read(Decoder in) {
    return new Outline(in.text(), in.flag(), Print.read(in), Print.read(in), in.list(Print::read));
  }

  public void write(Encoder out) {
    type.write(out.text(name).flag(unique));
    whole.write(out);
    out.list(statements, Print::write);
  }
}
