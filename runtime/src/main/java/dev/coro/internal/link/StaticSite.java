package dev.coro.internal.link;

import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodType;
import org.jspecify.annotations.Nullable;

/** A call of a static method. */
final class StaticSite extends RelinkableSite {
  private final MethodHandle original;
  private final Class<?> holder;
  private final @Nullable MethodHandle twin;

  StaticSite(
      MethodType type,
      MethodHandle original,
      MethodHandleInfo resolved,
      @Nullable MethodHandle twin) {
    super(type);
    this.original = original;
    this.holder = resolved.getDeclaringClass();
    this.twin = twin;
  }

  @Override
  void relink() {
    if (twin != null && !Mocks.areAbout()) {
      setTarget(twin.asType(type()));
      return;
    }
    MethodHandle target = Calls.ignoringCarrier(original).asType(type());
    if (twin != null) {
      MethodHandle isMock =
          Calls.own(Mocks.class, "isMock", MethodType.methodType(boolean.class, Object.class));
      target = MethodHandles.guardWithTest(isMock.bindTo(holder), target, twin.asType(type()));
    }
    setTarget(target);
  }
}
