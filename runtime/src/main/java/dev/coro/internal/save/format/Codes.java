package dev.coro.internal.save.format;

/** The numbers that stand for references and types in a file. They never change within a format. */
public final class Codes {
  /** A reference is one number: a tag in its low bits, and an operand above them. */
  public static final int TAG_BITS = 2;

  /** The tag whose operand is one of the codes from {@link #NULL} on. */
  public static final int VALUE = 0;

  /**
   * The tag of an object's first mention. The operand is its type, and it takes the next number.
   */
  public static final int NEW_OBJECT = 1;

  /** The tag whose operand is the number of an object that was mentioned before. */
  public static final int OLD_OBJECT = 2;

  /** The tag whose operand is the number of a string that was mentioned before. */
  public static final int OLD_STRING = 3;

  public static final int NULL = 0;
  public static final int NEW_STRING = 1;

  /** A weak reference, whose target is listed after the last object. */
  public static final int WEAK = 2;

  /** Ends the references that a kind wrote. */
  public static final int END = 3;

  /** The first of eight codes for boxes, in the order of {@link Primitives#DESCRIPTORS}. */
  public static final int BOX = 4;

  private Codes() {}
}
