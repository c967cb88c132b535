package dev.coro.internal.loop;

import dev.coro.internal.platform.Linked;
import dev.coro.internal.platform.Platform;
import java.util.Collection;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Gets iterators that may be kept across a wait.
 *
 * <p>libGDX's collections hand out the same two iterators in turn, so any other loop would move a
 * waiting one on. Between {@link #unpool} and {@link #repool}, libGDX's own switch makes them
 * allocate. That holds for every subclass, view and wrapper, and leaves the pooled ones untouched.
 * Another thread that starts a loop just then gets a new iterator too, which does it no harm.
 *
 * <p>A map's view is its own iterator. One that was taken outside the coroutine leaves the pool.
 */
public final class Iterators {
  /** The switches that are held on. It is also the lock for setting them. */
  private static final Map<Object, Hold> HELD = new HashMap<>();

  private static final class Hold {
    final boolean before;
    int holders;

    Hold(boolean before) {
      this.before = before;
    }
  }

  private Iterators() {}

  /** Returns an iterator that no other code has. It is tracked if it is the JDK's. */
  static <T> Iterator<T> of(Iterable<T> elements) {
    Object token = unpool(elements, elements.getClass());
    try {
      return Tracking.track(collectionOf(elements), elements.iterator(), Opening.FORWARD);
    } finally {
      repool(token);
    }
  }

  /** Returns an iterator that reads each element only when it is asked for. */
  static Iterator<?> live(Iterable<?> elements) {
    Iterator<?> live = new LiveIterator(elements.spliterator());
    return elements instanceof Collection<?> source ? Tracked.of(source, Opening.LIVE, live) : live;
  }

  private static Object collectionOf(Iterable<?> elements) {
    return elements instanceof Bypass bypass ? bypass.receiver() : elements;
  }

  /**
   * Called by a twin before a call whose result it keeps.
   *
   * @param receiver the call's, if it is at hand, since its loader may see more than the caller's
   * @return what to give to {@link #repool}, however the call ends
   */
  public static @Nullable Object unpool(@Nullable Object receiver, Class<?> caller) {
    Object which = Platform.isLinked() ? linkedSwitch(receiver) : switchFor(receiver, caller);
    if (which != null) {
      hold(which);
    }
    return which;
  }

  /** A linked program has one libGDX at most, so any object can stand for its switch. */
  private static @Nullable Object linkedSwitch(@Nullable Object receiver) {
    if (receiver instanceof Linked.Pooled view) {
      view.coro$withdraw();
    }
    return Platform.hasGdx() ? Platform.class : null;
  }

  private static @Nullable Object switchFor(@Nullable Object receiver, Class<?> caller) {
    Object which = receiver == null ? null : GdxPools.switchSeenBy(receiver.getClass());
    if (receiver != null && which != null) {
      GdxPools.withdraw(receiver);
    } else {
      which = GdxPools.switchSeenBy(caller);
    }
    return which;
  }

  public static void repool(@Nullable Object token) {
    if (token != null) {
      release(token);
    }
  }

  private static void hold(Object which) {
    synchronized (HELD) {
      Hold hold = HELD.get(which);
      if (hold == null) {
        hold = new Hold(set(which, true));
        HELD.put(which, hold);
      }
      hold.holders++;
    }
  }

  private static boolean set(Object which, boolean allocate) {
    return Platform.isLinked() ? Platform.setGdxSwitch(allocate) : GdxPools.set(which, allocate);
  }

  private static void release(Object which) {
    synchronized (HELD) {
      Hold hold = HELD.get(which);
      if (hold != null && --hold.holders == 0) {
        HELD.remove(which);
        set(which, hold.before);
      }
    }
  }
}
