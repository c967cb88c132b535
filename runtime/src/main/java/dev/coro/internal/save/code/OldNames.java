package dev.coro.internal.save.code;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.FoundClass;
import dev.coro.internal.save.kind.Loading;
import dev.coro.internal.save.settings.Settings;
import dev.coro.internal.script.Outline;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Leads from the names in a save to the game's classes and methods, as far as they are allowed. */
final class OldNames {
  /** What a loader may keep of a name that it has been asked for. This also bounds the time. */
  private static final int LOOKUP_BYTES = 1024;

  private final Settings settings;
  private @Nullable Finder finder;

  OldNames(Settings settings) {
    this.settings = settings;
  }

  Finder finder(Loading loading) {
    if (finder == null) {
      finder = new Finder(new Prints(symbol -> presentName(symbol, loading)), loading::charge);
    }
    return finder;
  }

  /** Finds a method of a class that has a name of its own. */
  FoundScript method(String savedClass, Outline old, Loading loading) {
    String present = settings.renames().ofMember(savedClass, old.name());
    Class<?> host = find(present.substring(0, present.indexOf('#')));
    return finder(loading)
        .method(present, host, old, !present.equals(savedClass + "#" + old.name()));
  }

  /** As the next, for a class that may be gone. */
  FoundScript method(FoundClass local, Outline old, Loading loading) {
    Class<?> type = local.type();
    return type != null
        ? method(type, old, loading)
        : new FoundScript(local.place(), local.place(), false, List.of(), null, local.problem());
  }

  /** Finds a method of an anonymous or local class, or of a member of one. */
  FoundScript method(Class<?> local, Outline old, Loading loading) {
    return finder(loading).method(allowed(local).getName() + "#" + old.name(), local, old, false);
  }

  private @Nullable Class<?> find(String name) {
    if (!settings.allowed().covers(name)) {
      throw forbidden(name);
    }
    try {
      return allowed(Class.forName(name, false, settings.loader()));
    } catch (ClassNotFoundException e) {
      return null;
    }
  }

  private Class<?> allowed(Class<?> type) {
    if (!settings.allowed().allows(type)) {
      throw forbidden(type.getName());
    }
    return type;
  }

  private static Refusal forbidden(String name) {
    return Refusal.forbidden(
        "the save names code of "
            + name
            + ", which is not allowed. If it is a class of yours, add it with allow(...)");
  }

  private String presentName(String symbol, Loading loading) {
    loading.charge(LOOKUP_BYTES);
    int hash = symbol.indexOf('#');
    if (hash < 0) {
      return settings.renames().ofClass(symbol);
    }
    String owner = settings.renames().ofClass(symbol.substring(0, hash));
    String member = symbol.substring(hash + 1);
    String present = settings.renames().ofMember(symbol.substring(0, hash), member);
    boolean renamed = !present.equals(owner + "#" + member);
    return renamed ? present : owner + "#" + inheritedName(findQuietly(owner), member);
  }

  /**
   * Code names a member through the class that it is used on, and a renaming by the one that has
   * it.
   */
  private String inheritedName(@Nullable Class<?> type, String member) {
    if (type == null || Origins.isClosed(type)) {
      return member;
    }
    List<@Nullable Class<?>> parents = new ArrayList<>(Arrays.asList(type.getInterfaces()));
    parents.add(type.getSuperclass());
    String present = settings.renames().ofMember(type.getName(), member);
    String name = present.substring(present.indexOf('#') + 1);
    for (Class<?> parent : parents) {
      name = name.equals(member) ? inheritedName(parent, member) : name;
    }
    return name;
  }

  private @Nullable Class<?> findQuietly(String name) {
    try {
      return settings.allowed().covers(name) ? Class.forName(name, false, settings.loader()) : null;
    } catch (ClassNotFoundException | LinkageError e) {
      return null;
    }
  }
}
