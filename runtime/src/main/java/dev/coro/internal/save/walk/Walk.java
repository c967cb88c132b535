package dev.coro.internal.save.walk;

import dev.coro.internal.save.format.Components;
import dev.coro.internal.save.format.Ints;
import dev.coro.internal.save.format.Primitives;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.FinalValues;
import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.Extension;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.save.settings.Nameable;
import dev.coro.internal.save.settings.Settings;
import java.lang.reflect.Field;
import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Visits once each object that the roots and the listed statics reach, breadth first, so that depth
 * costs no stack. Saves and snapshots share it, and so reach and refuse the same objects.
 */
public abstract class Walk implements Output {
  protected final Settings settings;
  protected final Extension extension;

  /** The static fields that are saved. Their values follow the roots. */
  protected final List<Field> statics = new ArrayList<>();

  private final Constants constants;
  private final Treatments treatments;
  private final Reached reached;
  private final Ints treatmentOf;
  private final List<String> rootLabels = new ArrayList<>();
  private final List<Object> named;
  private final Set<Class<?>> nameable = new HashSet<>();

  /** The graph, which is only kept if there are adapters, whose cycles must be found. */
  private final boolean keepsEdges;

  private final Ints firstEdge = new Ints();
  private final Ints edges = new Ints();

  /** The object being visited, or 0 for the roots; and how many references it has given. */
  private int current;

  private int ordinal;

  /** The object that a refusal would be about. */
  private int subject;

  /** What a walk starts from. It is kept if the walk starts over. */
  public static final class Start {
    private final Settings settings;
    private final Extension extension;
    private final Constants constants;
    private final boolean snapshot;

    private Start(Settings settings, Extension extension, boolean snapshot) {
      this.settings = settings;
      this.extension = extension;
      this.constants = new Constants(settings);
      this.snapshot = snapshot;
    }
  }

  protected Walk(Start start) {
    settings = start.settings;
    extension = start.extension;
    constants = start.constants;
    int expected = settings.lastCount().get();
    reached = new Reached(expected);
    treatmentOf = new Ints(expected + 1);
    treatments = new Treatments(settings, extension, constants, start.snapshot);
    keepsEdges = !settings.adapters().isEmpty();
    named = new ArrayList<>(settings.named().values());
    named.addAll(constants.objects());
    treatmentOf.add(-1);
  }

  /** Walks until a walk has learnt nothing that would have changed it, and returns that one. */
  protected static <W extends Walk> W complete(
      Settings settings,
      Extension extension,
      boolean snapshot,
      Map<String, ? extends @Nullable Object> roots,
      Function<Start, W> walks) {
    try {
      Start start = new Start(settings, extension, snapshot);
      while (true) {
        W walk = walks.apply(start);
        if (((Walk) walk).run(roots)) {
          return walk;
        }
      }
    } catch (RuntimeException | LinkageError e) {
      throw Refusal.of(e, Refusal.Reason.UNSAVABLE);
    }
  }

  /** Takes in one object, and passes each of its references to {@link #follow}, fields first. */
  protected abstract void visit(Object object, Treatment treatment) throws IllegalAccessException;

  /** Hears of a reference to null, a string or a box. */
  protected abstract void onValue(@Nullable Object value);

  /** Hears of a reference to an object, with its treatment if this is the first. */
  protected abstract void onObject(int number, @Nullable Treatment first);

  protected final void follow(@Nullable Object value) {
    int position = ordinal++;
    if (value == null || Primitives.isValue(value.getClass())) {
      onValue(value);
      return;
    }
    int next = reached.end();
    int number = reached.add(value, current, position);
    if (keepsEdges) {
      edges.add(number);
    }
    if (number != next) {
      onObject(number, null);
      return;
    }
    subject = number;
    Treatment treatment = treatments.of(value);
    treatmentOf.add(treatment.index());
    subject = current;
    onObject(number, treatment);
  }

  /** Follows a reference that cannot be refused, and that {@link Labels} does not count. */
  protected final void followUnlabelled(Object value) {
    follow(value);
    ordinal--;
  }

  /** The number of an object, or 0 if it has not been reached. */
  protected final int numberOf(Object object) {
    return reached.find(object);
  }

  protected final List<Treatment> treatments() {
    return treatments.all;
  }

  /** Refuses a class that a file may not name. */
  protected final void checkNameable(Class<?> type) {
    if (nameable.add(type) && !Nameable.test(type, settings)) {
      throw Advice.cannotSave(Nameable.element(type));
    }
  }

  @Override
  public final void ref(@Nullable Object value, String label, @Nullable Object detail) {
    follow(value);
  }

  @Override
  public final void elements(@Nullable Object[] values) {
    for (Object value : values) {
      follow(value);
    }
  }

  @Override
  public final boolean allows(Class<?> type) {
    return settings.allowed().allows(type);
  }

  @Override
  public final List<Object> known() {
    return new AbstractList<>() {
      @Override
      public Object get(int index) {
        return index < named.size() ? named.get(index) : reached.object(index - named.size() + 1);
      }

      @Override
      public int size() {
        return named.size() + reached.end() - 1;
      }
    };
  }

  /** Tells whether the result stands. */
  private boolean run(Map<String, ? extends @Nullable Object> roots) {
    int constantsBefore = constants.objects().size();
    try {
      followRoots(roots);
      for (current = 1; current < reached.end(); current++) {
        subject = current;
        ordinal = 0;
        if (keepsEdges) {
          firstEdge.add(edges.size());
        }
        visit(reached.object(current), treatment(current));
      }
      checkAdapted();
    } catch (Exception | LinkageError | AssertionError e) {
      if (constants.objects().size() > constantsBefore) {
        return false;
      }
      throw Refusal.of(e, Refusal.Reason.UNSAVABLE).at(path());
    }
    settings.lastCount().set(reached.end());
    return !extension.walkAgain(known()) && constants.objects().size() == constantsBefore;
  }

  private void followRoots(Map<String, ? extends @Nullable Object> roots) {
    firstEdge.add(0);
    roots.forEach(
        (label, root) -> {
          rootLabels.add(label);
          follow(root);
          int number = root == null ? 0 : reached.find(root);
          if (root != null
              && number != 0
              && treatments.isUnlistedConstant(root, treatment(number))) {
            subject = number;
            Field field = Objects.requireNonNull(constants.fieldOf(root));
            throw Refusal.unsavable(
                "it is the constant "
                    + Origins.label(field)
                    + ", whose content is not saved. Add statics("
                    + field.getDeclaringClass().getSimpleName()
                    + ".class), or make the field not final");
          }
        });
    for (Class<?> owner : settings.statics()) {
      for (Field field : Layout.statics(owner)) {
        Object value =
            Layout.isFinal(field) ? FinalValues.contentOf(field) : Layout.get(field, null);
        if (!Layout.isFinal(field) || (value != null && treatments.isOverwritten(value))) {
          statics.add(field);
          rootLabels.add("static " + Origins.label(field));
          follow(value);
        }
      }
    }
  }

  private void checkAdapted() {
    if (!keepsEdges) {
      return;
    }
    firstEdge.add(edges.size());
    Components components = new Components(firstEdge, edges);
    for (subject = 1; subject < reached.end(); subject++) {
      int edge = firstEdge.get(subject);
      boolean hasForm =
          treatment(subject).kind() == treatments.adapted && edge < firstEdge.get(subject + 1);
      if (hasForm && components.together(subject, edges.get(edge))) {
        throw Refusal.unsavable(
            "the adapted "
                + reached.object(subject).getClass().getName()
                + " is in a cycle with its own form. Leave the reference back out of the form, and set it in afterLoad(...)");
      }
    }
  }

  private Treatment treatment(int number) {
    return treatments.all.get(treatmentOf.get(number));
  }

  private List<String> path() {
    List<String> steps = new ArrayList<>();
    for (int at = subject; at != 0; at = reached.parent(at)) {
      Kind<Object> kind = at < treatmentOf.size() ? treatment(at).kind() : null;
      steps.add(kind == null ? "" : kind.describe(reached.object(at)));
      int parent = reached.parent(at);
      int position = reached.ordinal(at);
      steps.add(
          parent == 0
              ? rootLabels.get(position)
              : Labels.of(reached.object(parent), treatment(parent), position, this));
    }
    steps.removeIf(String::isEmpty);
    Collections.reverse(steps);
    return steps;
  }
}
