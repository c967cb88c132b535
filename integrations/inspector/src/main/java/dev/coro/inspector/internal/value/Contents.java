package dev.coro.inspector.internal.value;

import java.lang.reflect.Array;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import org.jspecify.annotations.Nullable;

/** What an object unfolds into: its fields, and then its elements. */
public final class Contents {
  private final Object object;
  private final List<Member> fields;
  private final @Nullable Collection<?> elements;

  private Contents(Object object, List<StackTraceElement> waits) {
    this.object = object;
    fields = Captures.isLambda(object.getClass()) ? Captures.of(object, waits) : fieldsOf(object);
    if (object instanceof Collection<?> collection && jdkDeclares("iterator")) {
      elements = collection;
    } else if (object instanceof Map<?, ?> map && jdkDeclares("entrySet")) {
      elements = map.entrySet();
    } else {
      elements = null;
    }
  }

  static Contents of(Object object) {
    return new Contents(object, List.of());
  }

  /** Returns what a wait's condition has captured, or else the one object that it tests. */
  public static List<Member> ofCondition(Object condition, List<StackTraceElement> waits) {
    return Captures.isLambda(condition.getClass())
        ? new Contents(condition, waits).fields
        : List.of(new Member("this", condition));
  }

  List<Member> fields() {
    return fields;
  }

  boolean hasElements() {
    return elements != null || object.getClass().isArray();
  }

  int elementCount() {
    if (elements != null) {
      return elements.size();
    }
    return object.getClass().isArray() ? Array.getLength(object) : 0;
  }

  int size() {
    return fields.size() + elementCount();
  }

  List<Member> page(int from, int limit) {
    List<Member> page = new ArrayList<>(fields.stream().skip(from).limit(limit).toList());
    int first = Math.max(0, from - fields.size());
    int end = (int) Math.min(elementCount(), (long) first + limit - page.size());
    if (elements == null) {
      for (int i = first; i < end; i++) {
        page.add(new Member("[" + i + "]", Array.get(object, i)));
      }
      return page;
    }
    Iterator<?> iterator = elements.iterator();
    for (int i = 0; i < end && iterator.hasNext(); i++) {
      Object element = iterator.next();
      if (i >= first) {
        page.add(member(i, element));
      }
    }
    return page;
  }

  private Member member(int index, @Nullable Object element) {
    if (object instanceof Map && element instanceof Map.Entry<?, ?> entry) {
      String key = Summaries.plain(entry.getKey());
      if (key != null) {
        return new Member(key, entry.getValue());
      }
    }
    return new Member("[" + index + "]", element);
  }

  private static List<Member> fieldsOf(Object object) {
    if (!Fields.isJdk(object.getClass())) {
      return Fields.of(object);
    } else if (object instanceof Map.Entry<?, ?> entry) {
      return List.of(new Member("key", entry.getKey()), new Member("value", entry.getValue()));
    } else if (object instanceof Optional<?> optional) {
      return List.of(new Member("value", optional.orElse(null)));
    } else if (object instanceof AtomicReference<?> reference) {
      return List.of(new Member("value", reference.get()));
    }
    return Fields.of(object);
  }

  /** Returns whether the object is walked by the JDK's code alone, which changes nothing. */
  private boolean jdkDeclares(String method) {
    Class<?> type = object.getClass();
    try {
      Class<?> walker = type.getMethod(method).getDeclaringClass();
      return Fields.isJdk(type)
          || (Fields.isJdk(walker)
              && !Modifier.isAbstract(walker.getModifiers())
              && Fields.isJdk(type.getMethod("size").getDeclaringClass()));
    } catch (NoSuchMethodException e) {
      throw new LinkageError(type + " lacks a method of its interface", e);
    }
  }
}
