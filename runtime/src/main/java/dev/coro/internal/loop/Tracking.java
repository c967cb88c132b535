package dev.coro.internal.loop;

import java.util.AbstractList;
import java.util.Collection;
import java.util.Iterator;
import java.util.ListIterator;
import org.jspecify.annotations.Nullable;

/**
 * What the woven code of a program that saves calls, so that a loop in progress can be saved.
 *
 * <p>After a call whose result may be kept, it passes that call's receiver and result to the method
 * here of the same name, and goes on with what that returns. The call may be virtual, of an
 * interface or of {@code super}, on any class. No cast is needed.
 *
 * <pre>{@code
 * iterator()Ljava/util/Iterator;            Tracking.iterator(receiver, result)
 * descendingIterator()Ljava/util/Iterator;  Tracking.descendingIterator(receiver, result)
 * listIterator()Ljava/util/ListIterator;    Tracking.listIterator(receiver, result)
 * listIterator(I)Ljava/util/ListIterator;   Tracking.listIterator(receiver, result)
 * }</pre>
 *
 * <p>The result must not have been used yet. If it is the JDK's iterator over one of the JDK's
 * collections, or over a subclass of one of its lists, it comes back inside a {@link Tracked}.
 * Anything else comes back as it is: null, another library's iterator, or one that is tracked.
 */
public final class Tracking {
  private Tracking() {}

  public static <E> @Nullable Iterator<E> iterator(Object receiver, @Nullable Iterator<E> result) {
    return result == null ? null : track(receiver, result, Opening.FORWARD);
  }

  public static <E> @Nullable Iterator<E> descendingIterator(
      Object receiver, @Nullable Iterator<E> result) {
    return result == null ? null : track(receiver, result, Opening.DESCENDING);
  }

  public static <E> @Nullable ListIterator<E> listIterator(
      Object receiver, @Nullable ListIterator<E> result) {
    return result == null ? null : (ListIterator<E>) track(receiver, result, Opening.LIST);
  }

  static <E> Iterator<E> track(Object receiver, Iterator<E> result, Opening opening) {
    if (receiver instanceof Collection<?> source
        && isJdk(result)
        && (source instanceof AbstractList || isJdk(source))) {
      return Tracked.of(source, opening, result);
    }
    return result;
  }

  private static boolean isJdk(Object object) {
    return object.getClass().getName().startsWith("java.util.");
  }
}
