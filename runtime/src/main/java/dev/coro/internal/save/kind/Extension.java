package dev.coro.internal.save.kind;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Adds {@link Kind kinds} to one save, load or snapshot, and may keep state for it. Extensions are
 * asked in order, before the built-in types, and the first answer holds.
 */
public interface Extension {
  /**
   * The kind of the objects of exactly this class, or null. It is asked once for each class, and
   * not for objects that are external, constant or adapted.
   */
  default @Nullable Kind<?> kindOf(Class<?> type) {
    return null;
  }

  /**
   * The kind that saves what allowed classes inherit from this class of coro's or the JDK's, or
   * null. Their own fields are saved as usual.
   */
  default @Nullable Kind<?> kindOfBase(Class<?> superclass) {
    return null;
  }

  /** The kind of this name, of either sort, or null. */
  default @Nullable Kind<?> kindNamed(String name) {
    return null;
  }

  /**
   * Whether an object goes to its kind even if it is a constant or external, as the saved scope
   * does.
   */
  default boolean outranksName(Object object) {
    return false;
  }

  /**
   * Runs once everything is reached, and tells whether to start over, having learnt something that
   * changes what its kinds write.
   *
   * @param known as {@link Output#known}
   */
  default boolean walkAgain(List<Object> known) {
    return false;
  }

  /**
   * What tells an anonymous or local class, or a member of one, from the others within its host:
   * the nearest class around it that has a name of its own. With null, its binary name is used.
   */
  default @Nullable String identityOf(Class<?> local) {
    return null;
  }

  /**
   * What has become of the class with an {@link #identityOf identity}, or null if this cannot tell.
   */
  default @Nullable FoundClass findLocal(Class<?> host, String identity, Loading loading) {
    return null;
  }

  /**
   * Runs when all loaded objects are filled, before the game's {@code afterLoad} hooks. It may
   * refuse.
   */
  default void beforeHooks(Loading loading) {}
}
