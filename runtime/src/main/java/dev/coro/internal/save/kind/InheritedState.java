package dev.coro.internal.save.kind;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.Instances;
import org.jspecify.annotations.Nullable;

/**
 * The kind for {@link Extension#kindOfBase} of a superclass that keeps all its state behind one
 * reference. No constructor of that class runs on load, so its fields are null until they are set.
 *
 * @param <T> the superclass
 */
public abstract class InheritedState<T> extends Kind<T> {
  private final Class<T> base;

  protected InheritedState(String name, Class<T> base) {
    super(name);
    this.base = base;
  }

  /** The state, which is saved and rewound as any other object is. */
  protected abstract @Nullable Object get(T object);

  /** Sets the state. On load it is untrusted, and may not be filled yet. */
  protected abstract void set(T object, @Nullable Object state);

  @Override
  public final void write(T object, Output out) {
    out.ref(get(object), "");
  }

  @Override
  public final Object create(Input in) {
    Class<?> subclass = in.subclass();
    if (subclass == null || !base.isAssignableFrom(subclass)) {
      throw Refusal.corrupt("a " + name() + " has no class");
    }
    return Instances.blank(subclass);
  }

  @Override
  public final void fill(T object, Input in) {
    set(object, in.ref());
  }

  @Override
  public final Memento remember(T object) {
    Object state = get(object);
    return current -> set(object, state);
  }

  @Override
  public final boolean isMutable() {
    return true;
  }
}
