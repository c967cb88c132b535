package dev.coro.agent.internal.check;

import dev.coro.agent.internal.classfile.Call;
import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.index.ClassIndex;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/**
 * The waiting functions that each class has been handed, and so may call from a field or a list of
 * its own. A class counts as one with those nested in it, and with those that it extends. A
 * function that is passed as a mere Object, as to a collection, is not handed.
 */
final class KeptFunctions {
  private final Targets targets;
  private final Dispatch dispatch;
  private final ClassIndex index;
  private final Map<String, Set<Value>> byKeeper = new LinkedHashMap<>();
  private boolean grown;

  KeptFunctions(Targets targets, Dispatch dispatch) {
    this.targets = targets;
    this.dispatch = dispatch;
    this.index = targets.index();
  }

  boolean isAnyHanded(Call call, Map<Integer, Set<Value>> operands) {
    return !handed(call, operands).isEmpty();
  }

  /** Takes note of a call of a method of this class. */
  void hand(ClassInfo callee, Call call, Map<Integer, Set<Value>> operands) {
    for (Value value : handed(call, operands)) {
      grown |= byKeeper.computeIfAbsent(nestOf(callee.name), k -> new LinkedHashSet<>()).add(value);
    }
  }

  /** Returns whether anything new has been handed since this was last asked. */
  boolean takeGrown() {
    boolean result = grown;
    grown = false;
    return result;
  }

  /**
   * Returns what the unknown receiver of a call on a general type can be: a function that the
   * caller keeps, or a keeper itself, such as the iterator of a lazy sequence.
   */
  List<Value> receivers(Targets.Target caller, Call call) {
    List<Value> found = new ArrayList<>();
    for (String type : index.supertypes(caller.owner().name)) {
      found.addAll(byKeeper.getOrDefault(nestOf(type), Set.of()));
    }
    found.removeIf(value -> !isOf(value, call.owner()));
    if (call.kind() == Opcodes.H_INVOKEINTERFACE && !byKeeper.isEmpty()) {
      dispatch.typesBelow(call.owner()).stream()
          .filter(type -> byKeeper.containsKey(nestOf(type)) && canHold(caller, type, call))
          .forEach(type -> found.add(new Value.Instance(type)));
    }
    return found;
  }

  /**
   * Not every iterator is a keeper's. The caller has to use a type that the keeper's own library
   * gives it, or to be an iterator of that library, which may wrap another.
   */
  private boolean canHold(Targets.Target caller, String keeper, Call call) {
    if (isInLibraryOf(keeper, caller.owner().name)
        && index.supertypes(caller.owner().name).contains(call.owner())) {
      return true;
    }
    Set<String> types = index.supertypes(nestOf(keeper));
    return caller.method().calls.stream()
        .filter(Call::isVirtual)
        .anyMatch(other -> types.contains(other.owner()) && isInLibraryOf(keeper, other.owner()));
  }

  private boolean isInLibraryOf(String keeper, String type) {
    ClassInfo one = index.find(keeper);
    ClassInfo other = index.find(type);
    return one != null && other != null && one.source != null && one.source.equals(other.source);
  }

  private List<Value> handed(Call call, Map<Integer, Set<Value>> operands) {
    List<Value> handed = new ArrayList<>();
    int slot = call.kind() == Opcodes.H_INVOKESTATIC ? 0 : 1;
    for (Type parameter : Type.getArgumentTypes(call.descriptor())) {
      for (Value value : operands.getOrDefault(slot, Set.of())) {
        if (dispatch.isGeneral(parameter.getInternalName()) && mayWaitAs(parameter, value)) {
          handed.add(value);
        }
      }
      slot += parameter.getSize();
    }
    return handed;
  }

  private boolean mayWaitAs(Type parameter, Value value) {
    ClassInfo type = index.find(parameter.getInternalName());
    if (type == null || !type.isInterface()) {
      return false;
    } else if (value instanceof Value.Instance instance) {
      return Dispatch.abstractMethods(type).stream()
          .map(m -> new Call(Opcodes.H_INVOKEVIRTUAL, instance.type(), m.name, m.descriptor))
          .anyMatch(targets::mayWait);
    }
    return value instanceof Value.Function;
  }

  private boolean isOf(Value value, String type) {
    if (value instanceof Value.Function function) {
      return function.lambda().interfaces().stream()
          .anyMatch(implemented -> index.supertypes(implemented).contains(type));
    }
    return value instanceof Value.Instance instance
        && index.supertypes(instance.type()).contains(type);
  }

  private static String nestOf(String name) {
    int nested = name.indexOf('$');
    return nested < 0 ? name : name.substring(0, nested);
  }
}
