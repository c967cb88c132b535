package dev.coro.internal.script;

/**
 * What a site makes in one build of its class. None of this but the site goes into a save.
 *
 * @param body the index of a lambda's body in its class, or {@link #NONE}
 * @param entry the number under which the class's table gives a lambda's factory, or {@link #NONE}
 * @param classSuffix what the name of a local class has after that of this class; else empty
 */
public record Product(Site site, int body, int entry, String classSuffix) {
  public static final int NONE = -1;

  public boolean isClass() {
    return !classSuffix.isEmpty();
  }

  static Product read(Decoder in) {
    return new Product(Site.read(in), in.number(), in.number(), in.text());
  }

  void write(Encoder out) {
    site.write(out);
    out.number(body).number(entry).text(classSuffix);
  }
}
