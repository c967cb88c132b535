package dev.coro.internal.queue;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A list in order of arrival, which an item leaves in constant time through its link. */
public final class Chain<T> {
  /** An item's place in one chain at a time. It can be used again. */
  public static final class Link<T> {
    private final @Nullable T item;
    private Link<T> previous = this;
    private Link<T> next = this;

    public Link(@Nullable T item) {
      this.item = item;
    }

    /** Returns the item after this one's, or null at the end of the chain. */
    public @Nullable T next() {
      return next.item;
    }

    public boolean isLinked() {
      return next != this;
    }

    /** Leaves the chain, if this is in one. */
    public void unlink() {
      previous.next = next;
      next.previous = previous;
      previous = this;
      next = this;
    }
  }

  private final Link<T> head = new Link<>(null);

  public boolean isEmpty() {
    return head.next == head;
  }

  public @Nullable T first() {
    return head.next.item;
  }

  /** Returns the last item. There must be one. */
  public T last() {
    return Objects.requireNonNull(head.previous.item);
  }

  public Link<T> add(T item) {
    Link<T> link = new Link<>(item);
    append(link);
    return link;
  }

  /** Adds a link that is in no chain. */
  public void append(Link<T> link) {
    link.previous = head.previous;
    link.next = head;
    head.previous.next = link;
    head.previous = link;
  }

  public @Nullable T removeFirst() {
    T item = first();
    head.next.unlink();
    return item;
  }

  public void addTo(Collection<? super T> items) {
    for (Link<T> link = head.next; link != head; link = link.next) {
      items.add(Objects.requireNonNull(link.item));
    }
  }

  public List<T> toList() {
    List<T> items = new ArrayList<>();
    addTo(items);
    return items;
  }
}
