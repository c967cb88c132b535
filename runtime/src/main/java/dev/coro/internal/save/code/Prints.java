package dev.coro.internal.save.code;

import dev.coro.internal.script.Print;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;

/** Compares the prints of old code with those of the present, in which some names have changed. */
final class Prints {
  private final UnaryOperator<String> presentName;
  private final Map<String, Long> oldSymbols = new HashMap<>();
  private final IdentityHashMap<Print, Long> oldHashes = new IdentityHashMap<>();

  /** Takes what gives the present name of an old symbol. */
  Prints(UnaryOperator<String> presentName) {
    this.presentName = presentName;
  }

  /** Returns whether two are of the same code, with the same names if both have names. */
  boolean same(Print old, Print now) {
    return old.shape() == now.shape()
        && (old.names() == now.names() || old.names() == 0 || now.names() == 0)
        && (old.symbols().equals(now.symbols()) || ofOld(old) == ofPresent(now));
  }

  /**
   * Returns hashes of old statements that equal those of {@link #ofPresent(List)} where they are
   * the same.
   */
  long[] ofOld(List<Print> statements) {
    return statements.stream().mapToLong(print -> Print.mix(ofOld(print), print.names())).toArray();
  }

  static long[] ofPresent(List<Print> statements) {
    return statements.stream()
        .mapToLong(print -> Print.mix(ofPresent(print), print.names()))
        .toArray();
  }

  private long ofOld(Print print) {
    Long known = oldHashes.get(print);
    if (known != null) {
      return known;
    }
    long hash = print.shape();
    for (String symbol : print.symbols()) {
      hash =
          Print.mix(
              hash,
              oldSymbols.computeIfAbsent(symbol, old -> Print.mix(0, presentName.apply(old))));
    }
    oldHashes.put(print, hash);
    return hash;
  }

  private static long ofPresent(Print print) {
    long hash = print.shape();
    for (String symbol : print.symbols()) {
      hash = Print.mix(hash, Print.mix(0, symbol));
    }
    return hash;
  }
}
