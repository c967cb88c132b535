package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.loop.Cursor;
import dev.coro.internal.loop.EntryCursor;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Label;
import org.objectweb.asm.Type;
import org.objectweb.asm.commons.GeneratorAdapter;

/** The two kinds of {@code forEach}, and the methods of the runtime that stand in for each. */
enum StandIn {
  ELEMENTS("java/lang/Iterable", "Consumer", Cursor.class, "open", "each"),
  ENTRIES("java/util/Map", "BiConsumer", EntryCursor.class, "openMap", "eachEntry");

  final String root;
  final String signature;
  private final String action;
  private final String cursor;
  private final String open;
  private final String loop;

  StandIn(String root, String action, Class<?> cursor, String open, String loop) {
    this.root = root;
    this.action = "Ljava/util/function/" + action + ";";
    this.signature = "forEach(" + this.action + ")V";
    this.cursor = Type.getDescriptor(cursor);
    this.open = open;
    this.loop = loop;
  }

  /** Returns the one for a method of a class with these supertypes, or null. */
  static @Nullable StandIn of(String signature, Set<String> supertypes) {
    for (StandIn standIn : values()) {
      if (standIn.signature.equals(signature) && supertypes.contains(standIn.root)) {
        return standIn;
      }
    }
    return null;
  }

  // Cursor cursor = ForEachCalls.open(receiver, action, inSuper);
  // if (cursor != null) { StandIns.each(cursor, action, carrier, null, depth); return; }
  void write(GeneratorAdapter code, @Nullable String inSuper) {
    Label original = new Label();
    code.loadArgs(0, 2);
    code.push(inSuper == null ? null : Type.getObjectType(inSuper));
    Members.invokeStatic(
        code,
        LinkedNames.FOR_EACH_CALLS,
        open,
        "(Ljava/lang/Object;Ljava/lang/Object;Ljava/lang/Class;)" + cursor);
    code.dup();
    code.ifNull(original);
    code.loadArgs(1, 4);
    Members.invokeStatic(
        code,
        RuntimeNames.STAND_INS,
        loop,
        RuntimeNames.twinDescriptor("(" + cursor + action + ")V"));
    code.returnValue();
    code.mark(original);
    code.pop();
  }
}
