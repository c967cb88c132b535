package dev.coro.internal.save.code;

import dev.coro.internal.link.TableEntry;
import dev.coro.internal.script.Product;
import dev.coro.internal.script.Site;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodType;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A site of a loaded class: a lambda, a method reference, or the creation of a local class's
 * object.
 */
final class Maker {
  final Script script;
  final Product product;

  /** Takes the captured values in an array. */
  private volatile @Nullable MethodHandle factory;

  Maker(Script script, Product product) {
    this.script = script;
    this.product = product;
  }

  Site site() {
    return product.site();
  }

  /** Returns the body of a lambda, and null for anything else. */
  @Nullable Script body() {
    return product.body() == Product.NONE ? null : script.table.scripts.get(product.body());
  }

  /** Returns whether it is of a lambda that its class's table can make. */
  boolean canMake() {
    return product.entry() != Product.NONE;
  }

  /**
   * Returns its {@link TableEntry#key}, or nothing if it has none or that names an absent class.
   */
  List<Object> key() {
    try {
      return canMake() ? entry().key() : List.of();
    } catch (LinkageError absent) {
      return List.of();
    }
  }

  /** Returns what a lambda captures, and its interface. */
  MethodType type() {
    return entry().siteType();
  }

  /** Makes a lambda, from values that are of its {@link #type}. */
  Object make(@Nullable Object[] captured) {
    try {
      MethodHandle known = factory;
      if (known == null) {
        known =
            entry()
                .factory()
                .asSpreader(Object[].class, captured.length)
                .asType(MethodType.methodType(Object.class, Object[].class));
        factory = known;
      }
      return (Object) known.invokeExact(captured);
    } catch (Throwable e) {
      throw ClassTable.unchecked(e);
    }
  }

  /** Returns the binary name of the local class that it makes. */
  String className() {
    return script.table.host.getName() + product.classSuffix();
  }

  private TableEntry entry() {
    return ClassTable.entry(script.table.host, product.entry());
  }
}
