package dev.coro.internal.script;

import java.util.List;

/**
 * What a lambda, a method reference, or an anonymous or local class is compared by.
 *
 * @param code of its type, and of its body or its target
 * @param siblings of the sites just before and after it in its statement
 * @param className the simple name of a local class, or empty
 * @param captures the name of each value that a lambda captures, or empty where that is unknown
 */
public record Site(Spot spot, Print code, Print siblings, String className, List<String> captures) {
  /** The name under which a method reference captures the object that it is bound to. */
  public static final String RECEIVER = "the receiver";

  public static Site read(Decoder in) {
    return new Site(
        Spot.read(in), Print.read(in), Print.read(in), in.text(), in.list(Decoder::text));
  }

  public void write(Encoder out) {
    spot.write(out);
    code.write(out);
    siblings.write(out);
    out.text(className).list(captures, (name, to) -> to.text(name));
  }
}
