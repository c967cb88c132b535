package dev.coro.internal.save.kind;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** Several extensions as one, in which the first answer holds. */
public final class Extensions implements Extension {
  private final List<Extension> all;

  public Extensions(List<? extends Extension> first, Extension last) {
    all = new ArrayList<>(first);
    all.add(last);
  }

  @Override
  public @Nullable Kind<?> kindOf(Class<?> type) {
    return first(each -> each.kindOf(type));
  }

  @Override
  public @Nullable Kind<?> kindOfBase(Class<?> superclass) {
    return first(each -> each.kindOfBase(superclass));
  }

  @Override
  public @Nullable Kind<?> kindNamed(String name) {
    return first(each -> each.kindNamed(name));
  }

  @Override
  public boolean outranksName(Object object) {
    for (Extension each : all) {
      if (each.outranksName(object)) {
        return true;
      }
    }
    return false;
  }

  @Override
  public boolean walkAgain(List<Object> known) {
    boolean again = false;
    for (Extension each : all) {
      again |= each.walkAgain(known);
    }
    return again;
  }

  @Override
  public @Nullable String identityOf(Class<?> local) {
    return first(each -> each.identityOf(local));
  }

  @Override
  public @Nullable FoundClass findLocal(Class<?> host, String identity, Loading loading) {
    return first(each -> each.findLocal(host, identity, loading));
  }

  @Override
  public void beforeHooks(Loading loading) {
    all.forEach(each -> each.beforeHooks(loading));
  }

  private <T> @Nullable T first(Function<Extension, @Nullable T> question) {
    for (Extension each : all) {
      T answer = question.apply(each);
      if (answer != null) {
        return answer;
      }
    }
    return null;
  }
}
