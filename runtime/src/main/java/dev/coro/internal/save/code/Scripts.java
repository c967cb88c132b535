package dev.coro.internal.save.code;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.FoundClass;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Loading;
import dev.coro.internal.save.settings.Settings;
import java.util.Map;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Adds lambdas, anonymous and local classes, and the places of {@link Calls} to one save, load or
 * snapshot.
 */
public final class Scripts implements Extension {

  private final Kind<?> lambdas = new LambdaKind();
  private final Map<Class<?>, Kind<?>> places;
  private final LocalClasses localClasses;

  public Scripts(Settings settings, Records records) {
    OldNames names = new OldNames(settings);
    localClasses = new LocalClasses(names);
    places =
        Map.of(
            Script.class,
            new CodeKinds.OfScript(names),
            Maker.class,
            new CodeKinds.OfSite(names),
            Pause.class,
            new CodeKinds.OfPause(records));
  }

  @Override
  public @Nullable Kind<?> kindOf(Class<?> type) {
    return LambdaKind.covers(type) ? lambdas : places.get(type);
  }

  @Override
  public @Nullable Kind<?> kindNamed(String name) {
    return Stream.concat(Stream.of(lambdas), places.values().stream())
        .filter(kind -> kind.name().equals(name))
        .findAny()
        .orElse(null);
  }

  @Override
  public @Nullable String identityOf(Class<?> local) {
    return LocalClasses.identityOf(local);
  }

  @Override
  public FoundClass findLocal(Class<?> host, String identity, Loading loading) {
    return localClasses.find(host, identity, loading);
  }

  static Refusal notAllowed(String what, Class<?> host) {
    String entry =
        host.getPackageName().isEmpty() ? host.getNestHost().getName() : host.getPackageName();
    return Refusal.unsavable(
        what
            + " of "
            + host.getName()
            + " cannot be saved, as that class is not allowed. Add allow(\""
            + entry
            + "\")");
  }
}
