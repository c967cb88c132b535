package dev.coro.demo.arena.model;

import java.util.ArrayList;
import java.util.List;

/** Props of one kind, in the order in which they are drawn. */
public final class Layer<T extends Prop> {
  private final List<T> props = new ArrayList<>();

  /** Shows the prop until it is closed. */
  public T show(T prop) {
    props.add(prop);
    return prop;
  }

  /** Those that are not closed. The list is valid until the next call on this layer. */
  public List<T> visible() {
    sweep();
    return props;
  }

  void sweep() {
    props.removeIf(Prop::isGone);
  }
}
