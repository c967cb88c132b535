package dev.coro.inspector.internal.report;

import dev.coro.inspector.internal.probe.Census;
import dev.coro.inspector.internal.probe.Place;
import dev.coro.inspector.internal.probe.Stack;
import dev.coro.internal.inspect.WaitDescriptions;
import dev.coro.internal.schedule.TaskState;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * The coroutines that wait at one line of the program; or, below that, those of them that got there
 * through one caller.
 *
 * @param awaited what the oldest waits for
 * @param oldest its age in frames
 */
record Site(
    String key, int depth, Place place, String awaited, int count, int oldest, boolean hasCallers) {
  private static final int MAX_SIBLINGS = 100;

  /** The rows, and how many lines are waited at in all. */
  record Table(List<Site> rows, int lines) {}

  private static final class Group {
    final Stack stack;
    final TaskState oldest;
    final Map<Stack, Group> callers = new LinkedHashMap<>();
    int count;

    Group(Stack stack, TaskState oldest) {
      this.stack = stack;
      this.oldest = oldest;
    }
  }

  /** Groups coroutines that are in start order. The most crowded site comes first. */
  static Table of(List<Census.Entry> coroutines, Set<String> unfolded) {
    Map<Stack, Group> alike = new LinkedHashMap<>();
    for (Census.Entry each : coroutines) {
      Group group = alike.get(each.stack());
      if (group == null) {
        group = new Group(each.stack(), each.state());
        alike.put(each.stack(), group);
      }
      group.count++;
    }
    Map<Stack, Group> lines = new LinkedHashMap<>();
    for (Group whole : alike.values()) {
      Map<Stack, Group> level = lines;
      for (Stack stack : whole.stack.path()) {
        Group group = level.computeIfAbsent(stack, key -> new Group(key, whole.oldest));
        group.count += whole.count;
        level = group.callers;
      }
    }
    List<Site> rows = new ArrayList<>();
    add(lines, 0, unfolded, rows);
    return new Table(rows, lines.size());
  }

  /** Returns those that count for the site with a key. */
  static List<Census.Entry> at(String key, List<Census.Entry> coroutines) {
    Map<Stack, Boolean> known = new HashMap<>();
    return coroutines.stream()
        .filter(
            each ->
                known.computeIfAbsent(
                    each.stack(), stack -> stack.path().stream().anyMatch(s -> s.key.equals(key))))
        .toList();
  }

  private static void add(Map<Stack, Group> level, int depth, Set<String> unfolded, List<Site> to) {
    for (Group group :
        level.values().stream()
            .sorted(Comparator.comparingInt(each -> -each.count))
            .limit(MAX_SIBLINGS)
            .toList()) {
      to.add(
          new Site(
              group.stack.key,
              depth,
              group.stack.place,
              WaitDescriptions.awaited(group.oldest),
              group.count,
              group.oldest.age(),
              !group.callers.isEmpty()));
      if (unfolded.contains(group.stack.key)) {
        add(group.callers, depth + 1, unfolded, to);
      }
    }
  }
}
