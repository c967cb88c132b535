package dev.coro.internal.save.read;

import dev.coro.internal.save.builtin.NamedKinds;
import dev.coro.internal.save.format.Components;
import dev.coro.internal.save.format.Primitives;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.format.Source;
import dev.coro.internal.save.jvm.Instances;
import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Missing;
import dev.coro.internal.save.settings.Settings;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Makes and fills single objects. {@link Assembly} says when. */
final class Maker {
  private static final Object[] NO_ARGUMENTS = {};

  private final Nodes nodes;
  private final SavedGraph graph;
  private final Session session;
  private final StaticState statics;
  private final KeyCosts keyCosts;
  private final NodeInput input;
  private final Source values;

  /** By node: where its values begin, and lastly where they all end. */
  private final int[] valuesStart;

  /** By node: where the values begin that its kind has not read yet. */
  private final int[] unread;

  Maker(Nodes nodes, Session session, StaticState statics) {
    this.nodes = nodes;
    this.graph = nodes.graph;
    this.session = session;
    this.statics = statics;
    keyCosts = new KeyCosts(nodes, session);
    input = new NodeInput(nodes, session, keyCosts);
    values = graph.values.copy();
    valuesStart = new int[graph.size() + 1];
    unread = new int[graph.size()];
  }

  /** Goes through the values once, and on the way makes each object that starts blank. */
  void makeBlanks() throws IllegalAccessException {
    Source in = graph.values;
    for (int node = 1; node < graph.size(); node++) {
      session.subject = node;
      valuesStart[node] = in.position();
      Constructor<?> blank = nodes.isNeeded(node) ? nodes.plan(node).blank : null;
      if (blank != null) {
        start(node, Instances.make(blank, NO_ARGUMENTS), in);
      } else {
        for (SavedField field : graph.type(node).primitives) {
          in.primitive(field.type());
        }
      }
      unread[node] = in.position();
      in.skip(graph.kindBytes.get(node));
    }
    valuesStart[graph.size()] = in.position();
    session.subject = 0;
    if (in.left() > 0) {
      throw Refusal.corrupt("bytes are left after the last object");
    }
  }

  /** Makes a record or an object of a kind, whose parts exist. */
  void make(int node, Components components) throws IllegalAccessException {
    session.subject = node;
    Plan plan = nodes.plan(node);
    if (plan.record != null) {
      session.charge(16 + 8L * plan.record.newArguments().length);
      nodes.objects[node] =
          statics.inPlaceOf(node, makeRecord(node, plan, plan.record, components), plan);
      return;
    }
    session.charge(64);
    Object object =
        Objects.requireNonNull(plan.kind)
            .create(input.select(node, true, unread[node], valuesStart[node + 1]));
    unread[node] = input.position();
    start(node, object, valuesOf(node));
  }

  /** Sets the field for one of a node's edges, whose target exists. */
  void link(int node, int ordinal) throws IllegalAccessException {
    Field field = nodes.plan(node).references[ordinal];
    if (field != null) {
      session.subject = node;
      field.set(
          nodes.objects[node], checked(field, nodes.valueAt(graph.firstEdge.get(node) + ordinal)));
    }
  }

  void fill(int node) {
    session.subject = node;
    Objects.requireNonNull(nodes.plan(node).kind).fill(nodes.object(node), content(node));
  }

  /**
   * Fills a table, and tells if its keys could be hashed or compared: they may read another table.
   */
  boolean tryToFill(int node) {
    try {
      fill(node);
      return true;
    } catch (Refusal refusal) {
      throw refusal;
    } catch (RuntimeException early) {
      return false;
    }
  }

  boolean isSettled(int node) {
    session.subject = node;
    return Objects.requireNonNull(nodes.plan(node).kind)
        .isSettled(nodes.object(node), content(node));
  }

  /** Sets the fields that the game gives a value. */
  void migrate(int node) {
    session.subject = node;
    nodes
        .plan(node)
        .migrations
        .forEach(
            (field, migration) ->
                Layout.set(
                    field, nodes.object(node), migrated(field, migration, savedFields(node))));
  }

  /** What a migration gives, if the field can take it. */
  static @Nullable Object migrated(
      Field field, Settings.Migration migration, Map<String, @Nullable Object> saved) {
    Object value = migration.valueFrom(Collections.unmodifiableMap(saved));
    char wanted = Primitives.typeOf(field.getType());
    char given = value == null ? Primitives.REFERENCE : Primitives.boxedBy(value.getClass());
    if (wanted == Primitives.REFERENCE) {
      return checked(field, value);
    }
    if (given != wanted && !Primitives.widens(given, wanted)) {
      throw misfit(field, value);
    }
    return value;
  }

  /** The value, if a field that is not primitive can take it. */
  static @Nullable Object checked(Field field, @Nullable Object value) {
    if (Nodes.present(value) != null && !field.getType().isInstance(value)) {
      throw misfit(field, value);
    }
    return value;
  }

  private static Refusal misfit(Field field, @Nullable Object value) {
    return Refusal.incompatible(
        "the field "
            + Origins.label(field)
            + " is a "
            + field.getType().getTypeName()
            + ", and cannot take "
            + (value == null ? "null" : "a " + value.getClass().getTypeName())
            + ". Check the externals, renamed(...) and field(...) that give it a value");
  }

  private void start(int node, Object made, Source in) throws IllegalAccessException {
    Plan plan = nodes.plan(node);
    Object object = statics.inPlaceOf(node, made, plan);
    nodes.objects[node] = object;
    if (plan.layout == null) {
      return;
    }
    session.charge(16 + 8L * (plan.layout.saved.size() + plan.layout.unsaved.size()));
    for (int i = 0; i < plan.primitives.length; i++) {
      char type = plan.saved.primitives[i].type();
      long bits = in.primitive(type);
      Field field = plan.primitives[i];
      if (field != null) {
        Primitives.set(field, type, object, bits);
      }
    }
    if (!plan.constants.isEmpty()) {
      plan.constants.forEach((field, value) -> Layout.set(field, object, value));
    }
  }

  private Object makeRecord(int node, Plan plan, RecordMaker maker, Components components)
      throws IllegalAccessException {
    @Nullable Object[] arguments = maker.newArguments();
    Source in = valuesOf(node);
    for (int i = 0; i < plan.primitives.length; i++) {
      char type = plan.saved.primitives[i].type();
      Object value = Primitives.box(type, in.primitive(type));
      Field field = plan.primitives[i];
      if (field != null) {
        arguments[maker.indexOf(field)] = value;
      }
    }
    int firstEdge = graph.firstEdge.get(node);
    for (int i = 0; i < plan.references.length; i++) {
      Field field = plan.references[i];
      if (field != null) {
        arguments[maker.indexOf(field)] = checked(field, nodes.valueAt(firstEdge + i));
      }
    }
    plan.constants.forEach((field, value) -> arguments[maker.indexOf(field)] = value);
    plan.migrations.forEach(
        (field, migration) ->
            arguments[maker.indexOf(field)] = migrated(field, migration, savedFields(node)));
    Object record = maker.make(arguments);
    for (Field field : plan.primitives) {
      if (field != null
          && !RecordMaker.isSame(field.get(record), arguments[maker.indexOf(field)])) {
        throw RecordMaker.changed(field, "changes");
      }
    }
    for (int i = 0; i < plan.references.length; i++) {
      Field field = plan.references[i];
      if (field != null && field.get(record) != nodes.valueAt(firstEdge + i)) {
        checkCopy(node, firstEdge + i, field, field.get(record), components);
      }
    }
    return record;
  }

  private void checkCopy(
      int node, int index, Field component, @Nullable Object kept, Components components) {
    int target = graph.edges.get(index);
    if (target > 0
        && (nodes.timesReferenced[target] > 1
            || components.together(node, target)
            || nodes.plan(target).kind instanceof NamedKinds.Named)) {
      throw RecordMaker.changed(component, "copies what is shared or in a cycle,");
    }
    session.chargeHashing(keyCosts.costAt(index));
    Object given = nodes.valueAt(index);
    if (given == null || !RecordMaker.isCopy(kept, given)) {
      throw RecordMaker.changed(component, "changes");
    }
  }

  /**
   * An object's saved fields by their saved names. A subclass's field hides that of its superclass.
   */
  private Map<String, @Nullable Object> savedFields(int node) {
    Map<String, @Nullable Object> fields = new HashMap<>();
    SavedType type = graph.type(node);
    Source in = valuesOf(node);
    for (SavedField field : type.primitives) {
      fields.put(field.name(), Primitives.box(field.type(), in.primitive(field.type())));
    }
    for (int i = 0; i < type.references.length; i++) {
      fields.put(type.references[i].name(), nodes.valueAt(graph.firstEdge.get(node) + i));
    }
    fields.values().removeIf(value -> value instanceof Missing || value == Input.ABSENT);
    return fields;
  }

  private Source valuesOf(int node) {
    values.select(valuesStart[node], valuesStart[node + 1]);
    return values;
  }

  private Input content(int node) {
    return input.select(node, false, unread[node], valuesStart[node + 1]);
  }
}
