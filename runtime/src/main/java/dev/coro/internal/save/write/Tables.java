package dev.coro.internal.save.write;

import dev.coro.internal.save.format.Sink;
import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.walk.Treatment;
import java.lang.reflect.Field;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Writes the tables at the head of a file: its classes, types, roots and static fields. */
final class Tables {
  private final Extension extension;
  private final Map<Class<?>, Integer> indexes = new LinkedHashMap<>();

  Tables(Extension extension) {
    this.extension = extension;
  }

  /** The place of a class in the table of classes, to which it is added if need be. */
  int indexOf(Class<?> type) {
    Integer index = indexes.get(type);
    if (index == null) {
      index = indexes.size();
      indexes.put(type, index);
    }
    return index;
  }

  /** The table of classes. It comes first in the file, but must be made last. */
  Sink classes() {
    Sink out = new Sink();
    out.unsigned(indexes.size());
    for (Class<?> type : indexes.keySet()) {
      int dimensions = 0;
      Class<?> element = type;
      while (element.isArray()) {
        element = element.getComponentType();
        dimensions++;
      }
      Class<?> host = Origins.host(element);
      String identity = host == element ? null : extension.identityOf(element);
      out.string(identity == null ? element.getName() : host.getName());
      out.string(identity == null ? "" : identity);
      out.unsigned(dimensions);
    }
    return out;
  }

  /** The tables that follow that of the classes. */
  Sink types(List<Treatment> treatments, Set<String> roots, List<Field> statics) {
    Sink out = new Sink();
    out.unsigned(treatments.size());
    for (Treatment treatment : treatments) {
      Kind<Object> kind = treatment.kind();
      Layout layout = treatment.layout();
      out.string(kind == null ? "" : kind.name());
      out.unsigned(layout == null ? 0 : indexOf(layout.type) + 1);
      if (layout != null) {
        fields(layout.saved, out);
      }
    }
    out.unsigned(roots.size());
    roots.forEach(out::string);
    fields(statics, out);
    return out;
  }

  private void fields(List<Field> fields, Sink out) {
    out.unsigned(fields.size());
    for (Field field : fields) {
      out.unsigned(indexOf(field.getDeclaringClass()));
      out.string(field.getName());
      out.string(Origins.typeName(field.getType()));
    }
  }
}
