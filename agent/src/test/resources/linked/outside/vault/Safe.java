package vault;

/** Stays outside the link, with a type that other packages cannot name. */
public class Safe {
  static class Key { @Override public String toString() { return "key"; } }

  public static Key key() { return new Key(); }
}
