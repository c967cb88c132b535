package dev.coro.agent.internal.linker;

import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.internal.frame.Carrier;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.DeferredCall;
import dev.coro.internal.frame.Receivers;
import dev.coro.internal.frame.ResultFrame;
import dev.coro.internal.frame.Twinned;
import dev.coro.internal.linked.ForEachCalls;
import dev.coro.internal.linked.Layouts;
import dev.coro.internal.loop.Iterators;
import dev.coro.internal.named.MethodSwitch;
import dev.coro.internal.platform.Linked;
import dev.coro.internal.platform.Platform;
import java.util.List;
import java.util.stream.Stream;
import org.objectweb.asm.Type;

/**
 * The names of the runtime that only linked code uses, and those of the classes that it is given.
 */
final class LinkedNames {
  static final String LINKED = Type.getInternalName(Linked.class);
  static final String PLATFORM = Type.getInternalName(Platform.class);
  static final String PLATFORM_PACKAGE = RuntimeNames.packageOf(PLATFORM) + "/";
  static final String LAYOUTS = Type.getInternalName(Layouts.class);
  static final String PACKAGE = RuntimeNames.packageOf(LAYOUTS) + "/";
  static final String FOR_EACH_CALLS = Type.getInternalName(ForEachCalls.class);
  static final String METHOD_SWITCH = Type.getInternalName(MethodSwitch.class);
  static final String DEFERRED_CALL = Type.getInternalName(DeferredCall.class);
  static final String BEHAVIOUR = RuntimeNames.API + "Behaviour";
  static final Type OBJECT = Type.getType(Object.class);

  /** What woven or generated code may call, though no class of the runtime does. */
  static final List<String> CALLED =
      Stream.concat(
              Stream.of(
                      Carrier.class,
                      DeferredCall.class,
                      Receivers.class,
                      ResultFrame.class,
                      Twinned.class,
                      Iterators.class,
                      Layouts.class,
                      ForEachCalls.class,
                      MethodSwitch.class,
                      MethodSwitch.Source.class,
                      Platform.class,
                      Linked.class,
                      Linked.Receiver.class,
                      Linked.Callbacks.class,
                      Linked.Elements.class,
                      Linked.Overriding.class,
                      Linked.Pooled.class)
                  .map(Type::getInternalName),
              Stream.of(RuntimeNames.STAND_INS))
          .toList();

  private LinkedNames() {}

  /**
   * Returns the name of a class in a host's package. It does not begin as the host's does, so that
   * a trace does not seem to have a call of the program's own.
   */
  static String beside(String host, String suffix) {
    int simple = host.lastIndexOf('/') + 1;
    return host.substring(0, simple) + Contract.CLASS_INFIX + host.substring(simple) + suffix;
  }
}
