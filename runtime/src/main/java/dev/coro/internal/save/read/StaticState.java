package dev.coro.internal.save.read;

import dev.coro.internal.save.format.Ints;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.FinalValues;
import dev.coro.internal.save.jvm.Initializers;
import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.rewind.Mementos;
import dev.coro.internal.save.settings.Settings;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Loads the static fields of the listed classes, and the objects in the final ones, in place. Hooks
 * must see the loaded state, and a load that is not committed must leave none. So it is written
 * during the load, remembered, taken back, and restored by the commit.
 */
final class StaticState {
  private final SavedGraph graph;
  private final Session session;

  /** The fields to assign, with the index of the edge to each one's value. */
  private final Map<Field, Integer> assigned = new LinkedHashMap<>();

  private final Map<Field, Settings.Migration> migrated = new LinkedHashMap<>();

  /** The final field whose object a node is loaded into. */
  private final Map<Integer, Field> homes = new HashMap<>();

  /** For each thing that has been overwritten, what adds its present state to some mementos. */
  private final List<Consumer<Mementos>> overwritten = new ArrayList<>();

  private final Mementos before = new Mementos();

  StaticState(SavedGraph graph, Session session) {
    this.graph = graph;
    this.session = session;
    Map<String, Field> unmatched = new LinkedHashMap<>();
    for (Class<?> owner : session.settings.statics()) {
      Layout.statics(owner)
          .forEach(field -> unmatched.put(owner.getName() + "#" + field.getName(), field));
    }
    for (int i = 0; i < graph.statics.size(); i++) {
      SavedField saved = graph.statics.get(i);
      match(
          saved, unmatched.remove(saved.owner().member(saved.name())), graph.rootLabels.size() + i);
    }
    unmatched.values().stream().filter(field -> !Layout.isFinal(field)).forEach(this::add);
  }

  /** The object that a node becomes: the one just made, or the one in its final field. */
  Object inPlaceOf(int node, Object made, Plan plan) {
    Field home = homes.isEmpty() ? null : homes.get(node);
    if (home == null) {
      return made;
    }
    Object object = FinalValues.contentOf(home);
    boolean mutable =
        plan.record == null
            && (plan.layout != null || Objects.requireNonNull(plan.kind).isMutable());
    if (object == null
        || !mutable
        || object.getClass() != made.getClass()
        || (made.getClass().isArray() && Array.getLength(made) != Array.getLength(object))) {
      throw Refusal.incompatible(
          "the object in the final field "
              + Origins.label(home)
              + " cannot be overwritten, as the saved one has another class or length. Make the field not final");
    }
    overwrite(mementos -> remember(object, plan, mementos));
    if (plan.layout != null) {
      plan.layout.unsaved.stream()
          .filter(field -> !Layout.isFinal(field))
          .forEach(field -> Layout.set(field, object, Initializers.zero(field)));
    }
    return object;
  }

  /** Assigns the fields that are not final, once all objects are made. */
  void assign(Nodes nodes) {
    session.subject = 0;
    assigned.forEach(
        (field, index) -> {
          Object value = nodes.valueAt(index);
          overwrite(mementos -> mementos.add(field, null));
          Layout.set(
              field, null, field.getType().isPrimitive() ? value : Maker.checked(field, value));
        });
    migrated.forEach(
        (field, migration) -> {
          Map<String, @Nullable Object> saved = new HashMap<>();
          for (int i = 0; i < graph.statics.size(); i++) {
            SavedField each = graph.statics.get(i);
            if (session
                .renamedClass(each.owner().name)
                .equals(field.getDeclaringClass().getName())) {
              saved.put(each.name(), nodes.valueAt(graph.rootLabels.size() + i));
            }
          }
          overwrite(mementos -> mementos.add(field, null));
          Layout.set(field, null, Maker.migrated(field, migration, saved));
        });
  }

  /** What puts the loaded state back. Late objects are restored too, as they may loop over it. */
  Runnable commitStep(Nodes nodes, Ints late) {
    Mementos after = new Mementos();
    overwritten.forEach(thing -> thing.accept(after));
    for (int i = 0; !homes.isEmpty() && i < late.size(); i++) {
      after.add(Objects.requireNonNull(nodes.plan(late.get(i)).kind), nodes.object(late.get(i)));
    }
    return () -> after.restore(value -> value);
  }

  /** Puts back the state from before the load. */
  void takeBack() {
    before.restore(value -> value);
  }

  private void match(SavedField saved, @Nullable Field field, int index) {
    int edge = graph.edges.get(index);
    if (field == null || (Layout.isFinal(field) && edge < 0)) {
      session.changed("static field " + saved.label() + " is no longer saved");
      graph.edges.set(index, field == null && edge > 0 ? SavedGraph.NULL : edge);
    } else if (Layout.isFinal(field)) {
      Field other = homes.put(edge, field);
      if (other != null && FinalValues.contentOf(other) != FinalValues.contentOf(field)) {
        throw Refusal.incompatible(
            Origins.label(other)
                + " and "
                + Origins.label(field)
                + " held one object in the save, and now hold two. Make one of them not final");
      }
    } else if (saved.fits(field, session)) {
      assigned.put(field, index);
    } else {
      migrated.put(
          field,
          SavedField.migration(
              field, "was saved as " + saved.typeName() + ", and has another type now", session));
    }
  }

  private void add(Field field) {
    Settings.Migration migration = session.settings.migrationOf(field);
    if (migration != null) {
      migrated.put(field, migration);
    }
    session.changed(
        "static field "
            + Origins.label(field)
            + " is not in the save, and "
            + (migration == null ? "keeps its value" : "is given by field(...)"));
  }

  private void overwrite(Consumer<Mementos> thing) {
    thing.accept(before);
    overwritten.add(thing);
  }

  private static void remember(Object object, Plan plan, Mementos mementos) {
    if (plan.layout != null) {
      plan.layout.saved.forEach(field -> mementos.add(field, object));
      plan.layout.unsaved.forEach(field -> mementos.add(field, object));
    }
    if (plan.kind != null) {
      mementos.add(plan.kind, object);
    }
  }
}
