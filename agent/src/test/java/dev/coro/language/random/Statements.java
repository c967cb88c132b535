package dev.coro.language.random;

import dev.coro.language.random.Context.Local;
import dev.coro.language.random.Expressions.Callee;
import java.util.List;

/** Writes random statements. Each can complete normally, as javac sees it, and every loop ends. */
final class Statements {
  private final Dice dice;
  private final Expressions expressions;
  private final boolean spills;

  Statements(Dice dice, List<Callee> callees, boolean spills) {
    this.dice = dice;
    this.spills = spills;
    this.expressions = new Expressions(dice, this, callees);
  }

  /** Returns the body of a method or lambda. */
  String body(Context in) {
    return block(in) + " return " + expressions.of(in.returns(), in.deeper().deeper()) + ";";
  }

  /** Declares locals between its statements, and reads most of them at its end. */
  String block(Context outer) {
    Context in = outer;
    StringBuilder code = new StringBuilder("{\n");
    StringBuilder reads = new StringBuilder();
    for (int count = 1 + dice.below(Math.max(1, in.depth())); count > 0; count--) {
      if (dice.below(2) == 0) {
        Local local = new Local(dice.name(), dice.kind(), dice.below(3) > 0);
        code.append(declaration(local, in));
        reads.append(dice.below(4) > 0 ? "t.log(" + local.name() + ");\n" : "");
        in = in.with(local);
      }
      code.append(statement(in.deeper())).append('\n');
    }
    return code.append(reads).append('}').toString();
  }

  private String declaration(Local local, Context in) {
    String head = local.kind().source + " " + local.name();
    String value = expressions.of(local.kind(), in.deeper().deeper());
    return switch (dice.below(6)) {
      case 0 -> head + "; nextFrame(); " + local.name() + " = " + value + ";\n";
      case 1 -> head + " = " + (local.kind().isReference() ? "null" : value) + ";\n";
      default -> head + " = " + value + ";\n";
    };
  }

  private String statement(Context in) {
    // javac 17 crashes on some try statements in switch expressions, and some patterns in lambdas.
    int choices =
        switch (in.place()) {
          case METHOD -> 18;
          case LAMBDA -> 17;
          case SWITCH_EXPRESSION -> 11;
        };
    return switch (dice.below(in.depth() <= 0 ? 6 : choices)) {
      case 0 -> dice.of("nextFrame();", "yieldFor(null);", "waitFrames(t.roll(3));");
      case 1 -> "t.log(" + expressions.of(dice.kind(), in) + ");";
      case 2 -> "t.log(" + expressions.assignment(anyKindOf(in), in) + ");";
      case 3 -> "t.log(" + expressions.call(dice.kind(), in) + ");";
      case 4, 5 -> "if (t.roll(4) == 0) " + jump(in);
      case 6 -> "if (" + expressions.condition(in) + ") " + block(in) + " else " + block(in);
      case 7, 8, 9 -> loop(in);
      case 10 -> switchStatement(in);
      case 11, 12, 13 -> tryStatement(in);
      case 14 -> "synchronized (t) { t.log(t.field++); if (t.roll(5) == 0) t.fail(); }";
      case 15 -> callback(in);
      case 16 -> spills ? spill(in) : tryStatement(in);
      default -> pattern(in);
    };
  }

  private Kind anyKindOf(Context in) {
    return in.locals().isEmpty() ? dice.kind() : dice.pick(in.locals()).kind();
  }

  private String jump(Context in) {
    int choice = dice.below(5);
    if (choice < 3 && !in.labels().isEmpty()) {
      return dice.of("break ", "continue ") + dice.pick(in.labels()) + ";";
    }
    return choice < 4 && in.returns() != null
        ? "return " + expressions.of(in.returns(), in) + ";"
        : dice.of("t.fail();", "throw new IllegalStateException();");
  }

  private String loop(Context in) {
    String label = dice.name();
    String counter = dice.name();
    Context inside = in.inLoop(label);
    String test = counter + "++ < 2 && t.burn() && t.pass(true)";
    return switch (dice.below(4)) {
      case 0 ->
          String.format(
              "%s: for (int %s = 0; %2$s < 3 && t.burn(); %2$s++) %s",
              label, counter, block(inside));
      case 1 -> String.format("int %s = 0; %s: while (%s) %s", counter, label, test, block(inside));
      case 2 ->
          String.format("long %s = 0; %s: do %s while (%s);", counter, label, block(inside), test);
      default ->
          String.format(
              "%s: for (long %s : %s) %s",
              label,
              counter,
              dice.below(2) == 0 ? "java.util.List.of(4L, 5L)" : expressions.of(Kind.LONGS, in),
              block(inside.with(new Local(counter, Kind.LONG, false))));
    };
  }

  private String switchStatement(Context in) {
    String shape =
        dice.of(
            "switch (t.pass(t.roll(3))) { case 0: %s case 1: %s break; default: nextFrame(); }",
            "switch (t.roll(3) * 999) { default: %s case 0: nextFrame(); break; case 999: %s }",
            "switch (t.coin() ? \"Aa\" : t.pass(\"BB\")) { case \"Aa\" -> %s case \"BB\" -> %s }");
    return String.format(shape, block(in), block(in));
  }

  private String tryStatement(Context in) {
    String resource = "(Trace.Resource " + dice.name() + " = new Trace.Resource(t)) ";
    boolean closes = dice.below(4) == 0;
    boolean catches = dice.below(3) > 0;
    String code = "try " + (closes ? resource : "") + block(in);
    if (catches) {
      String type =
          dice.of("RuntimeException", "Throwable", "IllegalStateException | ArithmeticException");
      code += String.format(" catch (%s %s) { %s t.log(%2$s); }", type, dice.name(), block(in));
    }
    return (!closes && !catches) || dice.below(3) == 0
        ? code + " finally " + block(in.deeper())
        : code;
  }

  /**
   * The compiler moves what is pending at this try, an uninitialized object too, into locals. javac
   * 17 crashes if that is a long or a double.
   */
  private String spill(Context outer) {
    Context in = outer.inSwitchExpression();
    return String.format(
        "t.log(new Trace.Box(t, t.pass(5), t.pass(\"s\"), switch (t.roll(3)) { case 0 -> 0;"
            + " default -> { try %s catch (RuntimeException %s) %s yield t.pass(1); } }));",
        block(in), dice.name(), block(in));
  }

  private String callback(Context in) {
    Local element = new Local(dice.name(), Kind.STRING, false);
    return String.format(
        "java.util.%s(%s -> %s);",
        dice.of("List.of(\"x\", \"y\").forEach", "Optional.of(\"z\").ifPresent"),
        element.name(),
        block(in.inLambda(null).with(element)));
  }

  private String pattern(Context in) {
    Local bound = new Local(dice.name(), Kind.STRING, false);
    return String.format(
        "if (%s instanceof String %s && t.pass(true)) %s",
        "t.pass("
            + expressions.of(Kind.OBJECT, new Context(in.locals(), List.of(), null, 0, in.place()))
            + ")",
        bound.name(),
        block(in.with(bound)));
  }
}
