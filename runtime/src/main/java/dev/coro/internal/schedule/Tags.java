package dev.coro.internal.schedule;

import dev.coro.internal.queue.Chain;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Finds the tasks of one scope by the key of {@code restart}, or by the method name or generator
 * that they were started with. A key's own {@code equals} and {@code hashCode} run only in a
 * look-up, so a key that changes or throws cannot disturb the end of a task.
 */
final class Tags {
  /** A task's place among those with an equal value. */
  static final class Tag {
    final Entry entry;
    final Chain.Link<Task> link;

    private Tag(Entry entry, Task task) {
      this.entry = entry;
      this.link = new Chain.Link<>(task);
    }
  }

  /** A value, and its tasks. One that is in the map is equal only to itself and to a query. */
  static final class Entry {
    final Object value;
    final boolean isKey;
    private final int hash;
    private final Chain<Task> tasks = new Chain<>();
    private boolean isQuery = true;

    private Entry(Object value, boolean isKey) {
      this.value = value;
      this.isKey = isKey;
      this.hash = value.hashCode();
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other == this
          || (other instanceof Entry entry
              && (isQuery || entry.isQuery)
              && isKey == entry.isKey
              && value.equals(entry.value));
    }

    @Override
    public int hashCode() {
      return hash;
    }
  }

  private final Map<Entry, Entry> entries = new HashMap<>();

  /** Returns the tasks with an equal value, in start order. */
  List<Task> find(Object value, boolean isKey) {
    Entry entry = entries.get(new Entry(value, isKey));
    return entry == null ? List.of() : entry.tasks.toList();
  }

  void add(Task task, Object value, boolean isKey) {
    Relations relations = task.relations();
    Entry query = new Entry(value, isKey);
    Entry entry = entries.getOrDefault(query, query);
    Tag tag = new Tag(entry, task);
    entry.isQuery = false;
    entries.put(entry, entry);
    entry.tasks.append(tag.link);
    relations.tag = tag;
  }

  void remove(Task task) {
    Tag tag = task.relations == null ? null : task.relations.tag;
    if (tag != null) {
      task.relations().tag = null;
      tag.link.unlink();
      if (tag.entry.tasks.isEmpty()) {
        entries.remove(tag.entry);
      }
    }
  }
}
