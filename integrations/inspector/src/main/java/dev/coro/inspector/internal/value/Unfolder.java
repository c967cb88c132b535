package dev.coro.inspector.internal.value;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Lists values, and the contents of those that a page has unfolded. A value is known by its path
 * from a local, so the inspector holds on to no object, and what is unfolded stays live.
 */
public final class Unfolder {
  private static final int PAGE = 50;
  private static final int MAX_ITEMS = 2_000;

  /**
   * One line.
   *
   * @param type empty for a plain value
   * @param size how many members it unfolds into
   * @param from the first of those that follow; -1 if it is folded
   * @param shown how many of them follow
   */
  public record Item(
      String path,
      int depth,
      String name,
      String type,
      String text,
      int size,
      int from,
      int shown) {}

  private final Map<String, Integer> unfolded;
  private int items;

  /** Takes the first member to show, by path. */
  public Unfolder(Map<String, Integer> unfolded) {
    this.unfolded = unfolded;
  }

  /** Lists the locals of a call, whose key begins their paths. */
  public List<Item> list(String key, List<Member> locals) {
    List<Item> list = new ArrayList<>();
    for (Member local : locals) {
      add(pathOf(key, local), 0, local, list);
    }
    return list;
  }

  /** Returns the member at a path that {@link #list} gave, or null if there is none now. */
  public static @Nullable Member find(String key, List<Member> locals, String path) {
    String[] steps = path.split("/", -1);
    Member found =
        locals.stream().filter(local -> pathOf(key, local).equals(steps[0])).findAny().orElse(null);
    for (int i = 1; i < steps.length && found != null; i++) {
      Object value = found.value();
      List<Member> page =
          value == null ? List.of() : Contents.of(value).page(Integer.parseInt(steps[i]), 1);
      found = page.isEmpty() ? null : page.get(0);
    }
    return found;
  }

  private static String pathOf(String key, Member local) {
    return key + "-" + Integer.toHexString(local.name().hashCode());
  }

  private void add(String path, int depth, Member member, List<Item> list) {
    items++;
    Object value = member.value();
    String plain = Summaries.plain(value);
    if (value == null || plain != null) {
      list.add(new Item(path, depth, member.name(), "", String.valueOf(plain), 0, -1, 0));
      return;
    }
    List<Member> page = List.of();
    int from = -1;
    try {
      Contents contents = Contents.of(value);
      int size = contents.size();
      if (size > 0 && unfolded.containsKey(path) && items < MAX_ITEMS) {
        from = Math.min(unfolded.getOrDefault(path, 0), size - 1) / PAGE * PAGE;
        page = contents.page(from, PAGE);
      }
      String type = Summaries.type(value, contents);
      String preview = Summaries.preview(contents);
      list.add(new Item(path, depth, member.name(), type, preview, size, from, page.size()));
    } catch (RuntimeException | LinkageError e) { // a stale view, or a field of a missing class
      String why = "cannot be read: " + e.getClass().getSimpleName();
      list.add(new Item(path, depth, member.name(), value.getClass().getName(), why, 0, -1, 0));
      return;
    }
    for (int i = 0; i < page.size(); i++) {
      add(path + "/" + (from + i), depth + 1, page.get(i), list);
    }
  }
}
