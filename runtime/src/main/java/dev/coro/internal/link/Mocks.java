package dev.coro.internal.link;

import dev.coro.internal.frame.Receivers;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MutableCallSite;
import java.lang.reflect.Method;
import java.util.Collections;
import java.util.Objects;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps Mockito's inline mocks working in coroutines. Such a mock has the class of a real object,
 * whose original methods Mockito has patched. So once there may be mocks, each call asks Mockito
 * about its receiver, and a mock gets the original.
 *
 * <p>The agent sees the first patch. With no agent, it is enough that Mockito is there.
 */
public final class Mocks {
  private static final Set<RelinkableSite> SITES = Collections.newSetFromMap(new WeakHashMap<>());
  private static volatile @Nullable Class<?> mockito;
  private static volatile @Nullable MethodHandle test;
  private static volatile boolean hasAgent;
  private static volatile boolean looked;

  private Mocks() {}

  /** Says that an agent will call {@link #expect} in time. */
  public static void setWatchedByAgent() {
    hasAgent = true;
  }

  static boolean hasAgent() {
    return hasAgent;
  }

  /** Makes all calls look out for mocks, if this loader has Mockito. */
  public static void expect(@Nullable ClassLoader loader) {
    if (mockito != null) {
      return;
    }
    try {
      mockito = Class.forName("org.mockito.Mockito", false, loader);
    } catch (ClassNotFoundException | LinkageError | RuntimeException e) {
      return;
    }
    Receivers.expectMocks();
    RelinkableSite[] sites;
    synchronized (SITES) {
      sites = SITES.toArray(new RelinkableSite[0]);
    }
    for (RelinkableSite site : sites) {
      site.relink();
    }
    MutableCallSite.syncAll(sites);
  }

  /**
   * Links a new site, and relinks it when mocks appear. Linking loads classes, so holds no lock.
   */
  static RelinkableSite watch(RelinkableSite site, Lookup caller) {
    lookFrom(caller);
    site.relink();
    synchronized (SITES) {
      SITES.add(site);
    }
    if (areAbout()) {
      site.relink(); // they may have appeared just before it was added
    }
    return site;
  }

  /** Is told of every site through which a twin can come to run. */
  static void lookFrom(Lookup caller) {
    if (!hasAgent && !looked) {
      expect(caller.lookupClass().getClassLoader());
      looked = true;
    }
  }

  static boolean areAbout() {
    return mockito != null;
  }

  /** Returns whether an object is a mock or a spy, or a class is mocked statically. */
  static boolean isMock(Object candidate) {
    try {
      MethodHandle known = test;
      if (known == null) {
        Method details = Objects.requireNonNull(mockito).getMethod("mockingDetails", Object.class);
        Lookup lookup = MethodHandles.publicLookup();
        known =
            MethodHandles.filterReturnValue(
                lookup.unreflect(details),
                lookup.unreflect(details.getReturnType().getMethod("isMock")));
        test = known;
      }
      return (boolean) known.invokeExact(candidate);
    } catch (RuntimeException | Error e) {
      throw e;
    } catch (Throwable e) {
      throw new IllegalStateException("coro cannot ask this version of Mockito what is a mock", e);
    }
  }
}
