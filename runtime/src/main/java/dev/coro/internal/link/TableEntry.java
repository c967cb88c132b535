package dev.coro.internal.link;

import dev.coro.internal.frame.Contract;
import dev.coro.internal.frame.Frame;
import dev.coro.internal.link.BootstrapArguments.OfFrame;
import dev.coro.internal.link.BootstrapArguments.OfFunction;
import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandle;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the {@link Contract#TABLE table} of a woven class gives for a number: its description, or
 * the means to make one of its frames or lambdas. A hot swap gives the class new entries.
 */
public final class TableEntry {
  private static final MethodType TABLE = MethodType.methodType(Object.class, int.class);

  private final Lookup host;
  private final String kind;
  private final Object[] arguments;

  TableEntry(Lookup host, String kind, Object[] arguments) {
    this.host = host;
    this.kind = kind;
    this.arguments = arguments;
  }

  /** Returns the table of a class, or null if it has none or is not open to the runtime. */
  public static @Nullable MethodHandle tableOf(Class<?> type) {
    Lookup lookup = Members.open(type, MethodHandles.lookup());
    return lookup == null ? null : Members.exactly(lookup, Contract.TABLE, TABLE, true);
  }

  /** Returns an entry of a table, and so initializes its class. */
  public static TableEntry of(MethodHandle table, int number) throws Throwable {
    return (TableEntry) (Object) table.invokeExact(number);
  }

  /**
   * Returns whether a class was woven for the first version of the contract, which had no tables.
   */
  public static boolean isOfFirstContract(Class<?> type) {
    Lookup lookup = Members.open(type, MethodHandles.lookup());
    return lookup != null && Twins.hasMarker(lookup, Contract.MARKER + 1);
  }

  /** Returns whether any call of a class has ever waited. */
  public static boolean hasFrames(Class<?> type) {
    return Definitions.hasFrames(type);
  }

  /**
   * Returns the {@link #key} of the site that has made a lambda's class, or null if none was noted.
   */
  public static @Nullable List<Object> keyOf(Class<?> host, Class<?> lambda) throws Throwable {
    return Definitions.keyOf(host, lambda);
  }

  /** For a description: returns its text. */
  public String text() {
    return String.join("", Arrays.copyOfRange(arguments, 1, arguments.length, String[].class));
  }

  /** For a frame: returns the constructor of its class. */
  public MethodHandle frameConstructor() throws ReflectiveOperationException {
    OfFrame frame = OfFrame.of(arguments);
    Definitions.frame(host, frame);
    Class<?> type = host.findClass(Contract.className(host.lookupClass().getName(), frame.hash()));
    return host.findConstructor(type, MethodType.methodType(void.class))
        .asType(MethodType.methodType(Frame.class));
  }

  /** For a lambda: returns the type of its site, which takes what it captures. */
  public MethodType siteType() {
    return (MethodType) arguments[2];
  }

  /** For a lambda: returns what its site runs. */
  public MethodHandle factory() throws Throwable {
    String name = (String) arguments[1];
    CallSite site =
        kind.equals(BootstrapArguments.OfNoted.BOOTSTRAP)
            ? Bootstraps.noted(host, name, siteType(), ofSite())
            : Bootstraps.function(host, name, siteType(), ofSite());
    return site.getTarget();
  }

  /** For a lambda: returns the number of its site, followed by all that the site asks for. */
  public List<Object> key() {
    return Definitions.key(host, (String) arguments[1], siteType(), OfFunction.of(ofSite()));
  }

  private Object[] ofSite() {
    return Arrays.copyOfRange(arguments, 3, arguments.length);
  }
}
