package dev.coro.internal.script;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A method, or the body of a lambda. A woven class has a list of these, as text in its table.
 *
 * @param products what its sites make, in the order of the code
 * @param twin null if it cannot wait
 */
public record Body(Outline outline, List<Product> products, @Nullable Twin twin) {
  public boolean isLambda() {
    return outline.name().isEmpty();
  }

  /** Returns the text for a class's bodies. No tool takes any of it for the name of a class. */
  public static String toText(List<Body> bodies) {
    return new Encoder().list(bodies, Body::write).toText();
  }

  public static List<Body> ofText(String text) {
    return Decoder.ofText(text).list(Body::read);
  }

  private static Body read(Decoder in) {
    return new Body(Outline.read(in), in.list(Product::read), in.flag() ? Twin.read(in) : null);
  }

  private void write(Encoder out) {
    outline.write(out);
    out.list(products, Product::write).flag(twin != null);
    if (twin != null) {
      twin.write(out);
    }
  }
}
