package dev.coro.internal.save.kind;

import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/**
 * How one sort of object is written, loaded and rewound. An {@link Extension} says which objects.
 *
 * <p>An object is written as plain values, then <i>parts</i>, then other references. Values and
 * references are two separate streams, each read in the order it was written.
 *
 * <ul>
 *   <li>A <b>shell</b> has no parts: {@link #create} makes it from values, and {@link #fill} gives
 *       it its references later. It may be in any cycle.
 *   <li>A <b>built</b> object, such as a lambda, has only parts, which exist when {@code create}
 *       runs. It may be in a cycle that passes through a shell or an ordinary object's field.
 *   <li>An object may have both, as a TreeMap has its comparator and its entries.
 * </ul>
 *
 * <p>What an object refers to is complete before it is created or filled, unless that is in a cycle
 * with it: then it exists, but may be unfilled. Data that many objects share, such as the
 * description of a method, is an object of a kind of its own that they all name as a part. It is
 * written once, and created once, as whatever its {@code create} returns.
 *
 * <p>Any method may throw a {@code Refusal}, to which the path is added. Any other exception
 * becomes the cause of one. Loading must change nothing that existed before: see {@link
 * Loading#onCommit}.
 *
 * @param <T> the class of the objects
 */
public abstract class Kind<T> {
  /** When an object is filled or restored, relative to the others. */
  public enum Stage {
    /** It only stores its references. */
    PLAIN,
    /** It hashes or compares what it holds, so it comes after the plain objects of its cycle. */
    KEYED,
    /** It looks into collections, as an iterator does, so it comes after everything else. */
    LATE
  }

  private final String name;

  /** The name stands for the kind in files, so it never changes, and is no class name of coro's. */
  protected Kind(String name) {
    this.name = name;
  }

  public final String name() {
    return name;
  }

  /**
   * Writes the object, or refuses it. A snapshot calls this too, to find the references. It may be
   * called again for the same object, and must then do the same.
   */
  public abstract void write(T object, Output out);

  /**
   * Makes the object from the first values and from the parts. It may instead return one that
   * exists, which then replaces the saved object everywhere.
   */
  public abstract Object create(Input in);

  /**
   * Gives what {@link #create} returned the remaining values and references. If the kind {@link
   * #isMutable is mutable}, this may be an object in use, whose content must be replaced.
   */
  public void fill(T object, Input in) {}

  /** The object's own state as of now, or null if it has none that changes. */
  public @Nullable Memento remember(T object) {
    return null;
  }

  /**
   * Whether an object in a final field of a class listed in {@code statics} is overwritten in
   * place, by {@link #fill} and {@link #remember}. If not, it stays a constant.
   */
  public boolean isMutable() {
    return false;
  }

  public Stage stage() {
    return Stage.PLAIN;
  }

  /**
   * For a keyed kind, whether the object finds all its keys, given the input that {@link #fill}
   * had. If not, their hashes have changed since, and it is filled again.
   */
  public boolean isSettled(T object, Input in) {
    return true;
  }

  /** Whether the objects' {@code hashCode} and {@code equals} call those of their references. */
  public boolean hashesContent() {
    return false;
  }

  /** The object's own step in an error's path, such as {@code coroutine "boss"}; or "" for none. */
  public String describe(T object) {
    return "";
  }

  /**
   * The step in a load's error path from an object to one of its references; or "" for none.
   *
   * @param references gives those up to this one, which are untrusted, and null if not made yet
   */
  public String describeSaved(IntFunction<@Nullable Object> references, int ordinal) {
    return name;
  }

  /** This kind, for a caller that knows an object to be one of its own. */
  @SuppressWarnings("unchecked")
  public final Kind<Object> erased() {
    return (Kind<Object>) this;
  }
}
