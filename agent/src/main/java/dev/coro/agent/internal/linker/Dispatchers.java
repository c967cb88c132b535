package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.classfile.ClassInfo;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.define.Callee;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.platform.Linked;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Collects the virtual calls that may wait, and writes a {@link Dispatcher} for each method that
 * they name. Each class that one of them has a case for gets a number.
 */
final class Dispatchers {
  private final Classes classes;
  private final Hierarchy hierarchy;
  private final Map<List<Object>, Dispatcher> requested = new LinkedHashMap<>();
  private final Map<String, Integer> numbers = new HashMap<>();
  private final Set<String> hostsOfStandIns = new HashSet<>();

  Dispatchers(Classes classes, Hierarchy hierarchy) {
    this.classes = classes;
    this.hierarchy = hierarchy;
  }

  /** Takes the way to the original from the host's package. Public methods share one dispatcher. */
  Callee ofVirtual(
      String host,
      Handle call,
      @Nullable Member resolved,
      Callee original,
      @Nullable StandIn standIn) {
    ClassInfo owner = hierarchy.find(call.getOwner());
    boolean shared =
        owner != null
            && (owner.access & Opcodes.ACC_PUBLIC) != 0
            && resolved != null
            && resolved.is(Opcodes.ACC_PUBLIC);
    return request(
        shared ? LinkedNames.PACKAGE : host.substring(0, host.lastIndexOf('/') + 1),
        host,
        call,
        resolved,
        original,
        standIn);
  }

  /** For {@code super.forEach}, where that is the JDK's. */
  Callee ofSuper(String host, Handle call, Member resolved, Callee original, StandIn standIn) {
    return request(
        host.substring(0, host.lastIndexOf('/') + 1), host, call, resolved, original, standIn);
  }

  private Callee request(
      String folder,
      String host,
      Handle call,
      @Nullable Member resolved,
      Callee original,
      @Nullable StandIn standIn) {
    if (standIn != null) {
      hostsOfStandIns.add(host);
    }
    String name = folder + Contract.CLASS_INFIX + "Call" + requested.size();
    return requested
        .computeIfAbsent(
            List.of(folder, call, original),
            unused -> new Dispatcher(name, call, resolved, original, standIn))
        .callee();
  }

  /** Returns whether one of these classes has a call that may go to a stand-in for forEach. */
  boolean haveStandIn(Set<String> hosts) {
    return hostsOfStandIns.stream().anyMatch(hosts::contains);
  }

  /** Takes the concrete classes of the output, under each of their supertypes. */
  void write(Map<String, List<String>> bySupertype) {
    for (Dispatcher dispatcher : requested.values()) {
      Handle call = dispatcher.call();
      SortedMap<Integer, Callee> cases = new TreeMap<>();
      if (call.getTag() != Opcodes.H_INVOKESPECIAL) {
        for (String receiver : bySupertype.getOrDefault(call.getOwner(), List.of())) {
          Callee twin =
              hierarchy.twinOf(
                  hierarchy.select(
                      receiver, call.getName() + call.getDesc(), dispatcher.resolved()));
          if (twin != null) {
            cases.put(numberOf(receiver), twin);
          }
        }
      }
      dispatcher.write(classes.create(dispatcher.name(), RuntimeNames.OBJECT), cases);
    }
  }

  private int numberOf(String receiver) {
    Integer number = numbers.get(receiver);
    if (number == null) {
      number = numbers.size() + 1;
      numbers.put(receiver, number);
      ClassNode node = classes.edit(receiver);
      Members.implement(node, Linked.Receiver.class);
      Members.answer(node, "coro$number", number);
    }
    return number;
  }
}
