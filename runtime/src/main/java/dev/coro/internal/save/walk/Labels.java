package dev.coro.internal.save.walk;

import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.Output;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Finds the label of one of an object's references, by having its kind write it again. */
final class Labels implements Silent {
  private final Output walk;
  private int before;
  private String found = "";

  private Labels(Output walk, int ordinal) {
    this.walk = walk;
    this.before = ordinal;
  }

  /**
   * The label of the reference with this ordinal. Fields come first, and weak ones do not count.
   */
  static String of(Object object, Treatment treatment, int ordinal, Output walk) {
    Layout layout = treatment.layout();
    int fields = layout == null ? 0 : layout.references.length;
    if (layout != null && ordinal < fields) {
      return Origins.label(layout.references[ordinal]);
    }
    Labels labels = new Labels(walk, ordinal - fields);
    try {
      Objects.requireNonNull(treatment.kind()).write(object, labels);
    } catch (RuntimeException e) {
      // The walk stopped before it came to this second problem.
    }
    return labels.found;
  }

  @Override
  public void ref(@Nullable Object value, String label, @Nullable Object detail) {
    if (before-- == 0) {
      found = detail == null ? label : label + detail;
    }
  }

  @Override
  public void part(@Nullable Object value, String label, @Nullable Object detail) {
    ref(value, label, detail);
  }

  @Override
  public void elements(@Nullable Object[] values) {
    if (before >= 0 && before < values.length) {
      found = "[" + before + "]";
    }
    before -= values.length;
  }

  @Override
  public boolean isSnapshot() {
    return walk.isSnapshot();
  }

  @Override
  public boolean allows(Class<?> type) {
    return walk.allows(type);
  }

  @Override
  public List<Object> known() {
    return walk.known();
  }
}
