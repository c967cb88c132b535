package dev.coro.internal.save.stage;

import dev.coro.internal.frame.Frame;
import dev.coro.internal.frame.Stored;
import dev.coro.internal.frame.Strands;
import dev.coro.internal.frame.Traces;
import dev.coro.internal.handle.Handles;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Missing;
import dev.coro.internal.save.kind.Output;
import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** The runtime's objects that describe themselves, as a name and a list of values. */
final class FormKinds {
  private static final int BYTES = 128;

  private FormKinds() {}

  /** A value of another type may be an external or a constant. */
  private static Refusal misfit(String name, RuntimeException failure) {
    return failure instanceof ClassCastException
        ? Refusal.incompatible(
            "a \""
                + name
                + "\" has a value of another type than it needs. Check the externals and constants that it holds")
        : Refusal.corrupt("a record \"" + name + "\" has the wrong values");
  }

  static final class OfValue extends Kind<Object> {
    private final Handles.Value form;

    OfValue(Handles.Value form) {
      super(form.name());
      this.form = form;
    }

    @Override
    public void write(Object value, Output out) {
      for (Object part : form.parts().apply(value)) {
        out.part(part, "");
      }
    }

    @Override
    public Object create(Input in) {
      in.loading().charge(BYTES);
      @Nullable Object[] parts = in.refs(in.refsLeft());
      try {
        return form.make().apply(parts);
      } catch (RuntimeException e) {
        throw misfit(name(), e);
      }
    }
  }

  static final class OfShell extends Kind<Stored> {
    private final Handles.Shell form;
    private final Transfer transfer;

    OfShell(Handles.Shell form, Transfer transfer) {
      super(form.name());

      this.form = form;
      this.transfer = transfer;
    }

    @Override
    public String describe(Stored object) {
      return name();
    }

    @Override
    public String describeSaved(IntFunction<@Nullable Object> references, int ordinal) {
      return CallChain.describeSaved(name(), references, ordinal);
    }

    @Override
    public void write(Stored object, Output out) {
      if (object instanceof Stored.WithCalls generator) {
        if (generator.isRunning()) {
          throw Refusal.busy("the generator is running. Save from outside its body");
        }
        CallChain.write(callsOf(generator), transfer.calls, out);
      }
      for (Object value : object.values()) {
        out.ref(value, "");
      }
    }

    @Override
    public Object create(Input in) {
      in.loading().charge(BYTES + 8L * in.contentSize());
      return form.blank().get();
    }

    @Override
    public void fill(Stored object, Input in) {
      if (object instanceof Stored.WithCalls generator) {
        transfer.chains.add(CallChain.read(generator, in));
      }
      @Nullable Object[] values =
          object instanceof Frame ? valuesOfCall(object, in) : in.refs(in.refsLeft());
      try {
        object.restore(values);
      } catch (RuntimeException e) {
        throw misfit(name(), e);
      }
    }

    private @Nullable Object[] valuesOfCall(Stored call, Input in) {
      @Nullable Object[] values = new Object[in.refsLeft()];
      for (int i = 0; i < values.length; i++) {
        values[i] = in.refOrMissing();
        if (values[i] instanceof Missing missing) {
          transfer.lost.put(call, missing.problem());
          values[i] = null;
        }
      }
      return values;
    }

    @Override
    public Memento remember(Stored object) {
      @Nullable Object[] values = object.values();
      List<Frame> calls =
          object instanceof Stored.WithCalls generator ? callsOf(generator) : List.of();
      return current -> {
        @Nullable Object[] now = new Object[values.length];
        for (int i = 0; i < now.length; i++) {
          now[i] = current.apply(values[i]);
        }
        object.restore(now);
        if (object instanceof Stored.WithCalls generator) {
          Strands.setCalls(generator.strand(), calls);
        }
      };
    }

    private static List<Frame> callsOf(Stored.WithCalls generator) {
      return Traces.frames(generator.strand(), Integer.MAX_VALUE);
    }
  }
}
