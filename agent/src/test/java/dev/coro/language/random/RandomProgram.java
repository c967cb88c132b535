package dev.coro.language.random;

import static java.util.stream.Collectors.joining;

import dev.coro.language.random.Context.Local;
import dev.coro.language.random.Expressions.Callee;
import java.util.ArrayList;
import java.util.List;

/**
 * Writes the class {@code P<seed>}, whose {@code run(Trace)} waits anywhere and always ends. A
 * method calls only those that were written before it, or itself while there is fuel.
 */
final class RandomProgram {
  private final Dice dice;
  private final boolean spills;
  private final List<Callee> callees = new ArrayList<>();

  private RandomProgram(long seed, boolean spills) {
    this.spills = spills;
    dice = new Dice(seed);
  }

  /** Returns a program. With spills, it has a try in a switch expression, which ECJ gets wrong. */
  static String source(long seed, boolean spills) {
    return new RandomProgram(seed, spills).write("P" + seed);
  }

  private String write(String name) {
    Callee first = signature("first");
    String firstCode = method(first, 3);
    callees.add(first);

    Callee virtual = signature(".act");
    String inFace = method(virtual, 2);
    String inBase = dice.below(2) == 0 ? "" : "public " + method(virtual, 2);
    callees.add(new Callee("super.act", virtual.parameters(), virtual.result()));
    // Inside an anonymous class, super would mean another class.
    String inSub = method(virtual, 2);
    inSub = inSub.contains("new Source()") ? "" : "public " + inSub;
    callees.set(1, virtual);

    Callee own = signature("new " + name + "().own");
    callees.add(own);
    String ownCode = dice.of("private ", "", "final ") + method(own, 3);
    String entry = method(new Callee("entry", List.of(), dice.kind()), 4);
    return String.join(
        "\n",
        "import static dev.coro.Coroutines.*;",
        "public class " + name + " implements Trace.Program {",
        "interface Source { Object get(); }",
        "interface Face { default " + inFace + " }",
        "static class Base implements Face { " + inBase + " }",
        "static class Sub extends Base { " + inSub + " }",
        "static " + firstCode,
        ownCode,
        "static " + entry,
        "public void run(Trace t) {",
        "for (int i = 0; i < 3; i++) try { t.log(entry(t)); } catch (Exception e) { t.log(e); }",
        "} }");
  }

  private Callee signature(String prefix) {
    List<Kind> parameters = new ArrayList<>();
    for (int count = dice.below(4); count > 0; count--) {
      parameters.add(dice.kind());
    }
    return new Callee(prefix, parameters, dice.kind());
  }

  private String method(Callee method, int depth) {
    List<Local> parameters =
        method.parameters().stream()
            .map(kind -> new Local(dice.name(), kind, dice.below(2) == 0))
            .toList();
    return String.format(
        "%s %s(Trace t%s) {\nif (!t.burn()) return %s;\n%s\n}",
        method.result().source,
        method.prefix().substring(method.prefix().lastIndexOf('.') + 1),
        parameters.stream().map(p -> ", " + p.kind().source + " " + p.name()).collect(joining()),
        dice.pick(method.result().literals),
        new Statements(dice, callees, spills)
            .body(
                new Context(parameters, List.of(), method.result(), depth, Context.Place.METHOD)));
  }
}
