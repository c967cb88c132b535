package dev.coro.internal.save.read;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.format.Source;
import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.FoundClass;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Loading;
import java.lang.reflect.Field;
import org.jspecify.annotations.Nullable;

/** Shows a kind the values and references of one object at a time. */
final class NodeInput implements Input {
  private final Nodes nodes;
  private final Session session;
  private final KeyCosts keyCosts;
  private final Source values;
  private int node;
  private int edge;
  private int edgeEnd;

  NodeInput(Nodes nodes, Session session, KeyCosts keyCosts) {
    this.nodes = nodes;
    this.session = session;
    this.keyCosts = keyCosts;
    this.values = nodes.graph.values.copy();
  }

  /** Turns to an object's parts or else its other references, and to a range of its values. */
  NodeInput select(int node, boolean parts, int from, int to) {
    this.node = node;
    edge = parts ? nodes.kindStart(node) : nodes.partsEnd(node);
    edgeEnd = parts ? nodes.partsEnd(node) : nodes.end(node);
    values.select(from, to);
    return this;
  }

  int position() {
    return values.position();
  }

  @Override
  public long readLong() {
    return values.signed();
  }

  @Override
  public int readInt() {
    long value = values.signed();
    if (value != (int) value) {
      throw Refusal.corrupt(value + " is not an int");
    }
    return (int) value;
  }

  @Override
  public int readCount() {
    return Source.checkIndex(values.signed(), values.left() + nodes.end(node) - edge + 1);
  }

  @Override
  public int readIndex(int size) {
    return Source.checkIndex(values.signed(), size);
  }

  @Override
  public float readFloat() {
    return Float.intBitsToFloat(values.fixed32());
  }

  @Override
  public double readDouble() {
    return Double.longBitsToDouble(values.fixed64());
  }

  @Override
  public String readString() {
    return values.string(session.budget);
  }

  @Override
  public byte[] readBytes() {
    return values.bytes(session.budget);
  }

  @Override
  public void readBytes(byte[] target) {
    values.bytes(target);
  }

  @Override
  public Class<?> readClass() {
    return savedClass().get();
  }

  @Override
  public String readClassName() {
    return savedClass().name;
  }

  @Override
  public FoundClass readLocalClass() {
    return savedClass().find();
  }

  @Override
  public Field readStaticField() {
    SavedClass owner = savedClass();
    String name = readString();
    Field field = owner.staticField(name);
    String saved = owner.name + "#" + name;
    if (field == null) {
      throw Refusal.incompatible(
          "the constant "
              + saved
              + " is in the save, but no longer in the game. Say which one replaces it with renamed(...)");
    }
    if (!field.getName().equals(name)) {
      session.changed("constant " + saved + " is now " + Origins.label(field));
    }
    return field;
  }

  @Override
  public @Nullable Object ref() {
    return Nodes.present(refOrMissing());
  }

  @Override
  public @Nullable Object refOrMissing() {
    need(1);
    return nodes.valueAt(edge++);
  }

  @Override
  public @Nullable Object[] refs(int count) {
    need(count);
    @Nullable Object[] result = new Object[count];
    for (int i = 0; i < count; i++) {
      result[i] = Nodes.present(nodes.valueAt(edge++));
    }
    return result;
  }

  @Override
  public @Nullable Object[] keys(int count) {
    @Nullable Object[] keys = refs(count);
    keyCosts.charge(edge - count, keys);
    return keys;
  }

  @Override
  public int refsLeft() {
    return edgeEnd - edge;
  }

  @Override
  public int contentSize() {
    return nodes.end(node) - nodes.partsEnd(node);
  }

  @Override
  public @Nullable Class<?> subclass() {
    Layout layout = nodes.plan(node).layout;
    return layout == null ? null : layout.type;
  }

  @Override
  public Loading loading() {
    return session;
  }

  private SavedClass savedClass() {
    return nodes.graph.classes.get(values.index(nodes.graph.classes.size()));
  }

  private void need(int count) {
    if (count < 0 || count > refsLeft()) {
      throw Refusal.corrupt("an object has too few references");
    }
  }
}
