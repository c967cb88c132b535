package dev.coro.internal.link;

import java.lang.invoke.MethodType;
import java.lang.invoke.MutableCallSite;

/** A linked call that can go back to the original method, should mocks appear. */
abstract class RelinkableSite extends MutableCallSite {
  RelinkableSite(MethodType type) {
    super(type);
  }

  /** Sets the target for the present state of {@link Mocks}, forgetting what was cached. */
  abstract void relink();
}
