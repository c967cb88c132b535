package dev.coro.internal.save;

import static dev.coro.internal.save.Trips.refused;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertSame;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.FoundClass;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Loading;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.save.settings.Settings;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;

class ExtensionTest {
  private static final List<Object> ANONYMOUS = List.of(new Object() {}, new Object() {});

  private final Settings settings = Trips.allowing(ExtensionTest.class).build();

  static class Call {
    Object live;
    Object dead;
  }

  private static final class CallKind extends Kind<Call> {
    CallKind() {
      super("call");
    }

    @Override
    public void write(Call call, Output out) {
      out.weak(call.dead);
      out.ref(call.live, "local ", "gun");
    }

    @Override
    public Object create(Input in) {
      return new Call();
    }

    @Override
    public void fill(Call call, Input in) {
      call.dead = in.ref();
      call.live = in.ref();
    }

    @Override
    public String describe(Call call) {
      return "Boss.fight";
    }
  }

  private static final class Calls implements Extension {
    private final Map<String, Kind<?>> kinds = Map.of("call", new CallKind());
    private final Map<String, Class<?>> locals = new HashMap<>();

    @Override
    public Kind<?> kindOf(Class<?> type) {
      return type == Call.class ? kinds.get("call") : null;
    }

    @Override
    public Kind<?> kindNamed(String name) {
      return kinds.get(name);
    }

    @Override
    public String identityOf(Class<?> local) {
      return "the only one";
    }

    @Override
    public FoundClass findLocal(Class<?> host, String identity, Loading loading) {
      return new FoundClass(locals.get(host.getSimpleName() + ": " + identity), host.getName());
    }
  }

  private final Calls calls = new Calls();

  private Object copy(Object root) {
    return Graphs.read(
            settings, List.of(calls), Graphs.write(settings, List.of(calls), Map.of("", root)))
        .roots()
        .get("");
  }

  @Test
  void aWeakReferenceHoldsOnlyWhatIsSavedAnyway() {
    Call call = new Call();
    call.dead = new Object();
    assertSame(Input.ABSENT, ((Call) copy(call)).dead);
    call.live = List.of(call.dead);
    Call loaded = (Call) copy(call);
    assertEquals(List.of(loaded.dead), loaded.live);
  }

  @Test
  void aKindsLabelsMakeThePath() {
    Call call = new Call();
    call.dead = "no step";
    call.live = Thread.currentThread();
    refused(Refusal.Reason.UNSAVABLE, () -> copy(call), "Boss.fight > local gun: java.lang.Thread");
  }

  @Test
  void anAnonymousClassIsFoundByItsIdentity() {
    Object before = ANONYMOUS.get(0);
    Class<?> after = ANONYMOUS.get(1).getClass();
    calls.locals.put("ExtensionTest: the only one", after);
    assertSame(after, copy(before).getClass());
  }
}
