package dev.coro.internal.save.builtin;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.save.settings.Settings;
import java.util.Objects;

/**
 * An object that the game converts to and from a form that can be saved. It counts as immutable.
 */
public final class AdaptedKind extends Kind<Object> {
  private final Settings settings;

  public AdaptedKind(Settings settings) {
    super("adapted");
    this.settings = settings;
  }

  @Override
  public void write(Object object, Output out) {
    Settings.Adapter adapter = Objects.requireNonNull(settings.adapterOf(object.getClass()));
    out.part(adapter.type().getName(), "");
    out.part(adapter.write().apply(object), "the form of ", adapter.type().getName());
  }

  @Override
  public Object create(Input in) {
    String type = in.loading().renamedClass(in.ref(String.class));
    for (Settings.Adapter adapter : settings.adapters()) {
      if (adapter.type().getName().equals(type)) {
        Object object = adapter.read().apply(in.refOrNull(adapter.form()));
        if (object == null) {
          throw Refusal.incompatible(
              "the function given to adapt(...) made no " + type + " of the saved form");
        }
        return object;
      }
    }
    throw Refusal.incompatible(
        "the save has an adapted " + type + ". Give its adapter with adapt(...)");
  }

  @Override
  public boolean hashesContent() {
    return true;
  }
}
