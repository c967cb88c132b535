package dev.coro.language.random;

import static java.util.stream.Collectors.joining;

import dev.coro.language.random.Context.Local;
import java.util.List;

/** Writes random expressions. Each has exactly the type that was asked for. */
final class Expressions {
  /** A method that may be called: {@code prefix(t, arguments)}. */
  record Callee(String prefix, List<Kind> parameters, Kind result) {}

  private final Dice dice;
  private final Statements statements;
  private final List<Callee> callees;

  Expressions(Dice dice, Statements statements, List<Callee> callees) {
    this.dice = dice;
    this.statements = statements;
    this.callees = callees;
  }

  String of(Kind kind, Context outer) {
    if (outer.depth() <= 0) {
      return dice.below(3) == 0 ? "t.pass(" + leaf(kind, outer) + ")" : leaf(kind, outer);
    }
    Context in = outer.deeper();
    return switch (dice.below(16)) {
      case 0, 1 -> leaf(kind, in);
      case 2, 3 -> "t.pass(" + of(kind, in) + ")";
      case 4 -> "(" + condition(in) + " ? " + of(kind, in) + " : " + of(kind, in) + ")";
      case 5 -> assignment(kind, in);
      case 6, 7, 8 -> call(kind, in);
      case 9 -> switchExpression(kind, in);
      case 10 -> convert("((Source) " + lambda(in) + ").get()", Kind.OBJECT, kind);
      case 11 -> convert("((Object) " + creation(in) + ")", Kind.OBJECT, kind);
      default -> operation(kind, in);
    };
  }

  /** Returns a condition that no compiler can fold, and that differs between a program's copies. */
  String condition(Context in) {
    return dice.below(2) == 0
        ? "t.coin()"
        : "(t.coin() " + dice.of("&&", "||", "^") + " " + of(Kind.BOOLEAN, in) + ")";
  }

  String call(Kind kind, Context in) {
    if (callees.isEmpty()) {
      return "t.pass(" + of(kind, in) + ")";
    }
    Callee callee = dice.pick(callees);
    String prefix =
        callee.prefix().startsWith(".")
            ? "(" + of(Kind.FACE, in.deeper()) + ")" + callee.prefix()
            : callee.prefix();
    String arguments =
        callee.parameters().stream().map(type -> ", " + of(type, in.deeper())).collect(joining());
    return convert(prefix + "(t" + arguments + ")", callee.result(), kind);
  }

  private String leaf(Kind kind, Context in) {
    List<Local> locals = in.locals().stream().filter(local -> local.kind() == kind).toList();
    return locals.isEmpty() || dice.below(5) == 0
        ? "(" + dice.pick(kind.literals) + ")"
        : dice.pick(locals).name();
  }

  String assignment(Kind kind, Context in) {
    List<Local> targets =
        in.locals().stream().filter(local -> local.mutable() && local.kind() == kind).toList();
    if (targets.isEmpty()) {
      return of(kind, in);
    }
    String operator =
        kind.isNumber()
            ? dice.of("=", "+=", "*=", "-=")
            : kind == Kind.STRING ? dice.of("=", "+=") : "=";
    return "(" + dice.pick(targets).name() + " " + operator + " " + of(kind, in) + ")";
  }

  private String switchExpression(Kind kind, Context outer) {
    Context in = outer.inSwitchExpression();
    return String.format(
        "((%s) switch (t.roll(3)) { case 0 -> %s; default -> { %s yield (%1$s) %s; } })",
        kind.source, of(kind, in), statements.block(in), of(kind, in));
  }

  private String lambda(Context outer) {
    Context in = outer.inLambda(Kind.OBJECT);
    return switch (dice.below(4)) {
      case 0 -> "t::step";
      case 1 -> "new Source() { public Object get() { " + statements.body(in) + " } }";
      default -> "() -> { " + statements.body(in) + " }";
    };
  }

  private String creation(Context in) {
    return String.format(
        "new Trace.Box(t, %s, %s, %s)",
        of(dice.number(), in), of(dice.kind(), in), of(Kind.INT, in));
  }

  private String operation(Kind kind, Context in) {
    return switch (kind) {
      case BOOLEAN ->
          dice.below(2) == 0
              ? binary(of(dice.number(), in), dice.of("<", "==", ">="), of(dice.number(), in))
              : binary(of(kind, in), dice.of("&&", "||", "&"), "!" + of(kind, in));
      case STRING -> binary(of(kind, in), "+ \"/\" +", of(dice.number(), in));
      case OBJECT -> "((Object) " + of(dice.kind(), in) + ")";
      case LONGS -> "(new long[] {" + of(Kind.LONG, in) + ", " + of(Kind.INT, in) + "})";
      case FACE -> "((Face) (" + condition(in) + " ? new Base() : new Sub()))";
      default ->
          "(("
              + kind.source
              + ") "
              + switch (dice.below(5)) {
                case 0 -> binary(of(Kind.LONGS, in) + "[t.roll(2)]", "+=", of(kind, in));
                case 1 -> binary("t.field", dice.of("=", "-="), of(kind, in));
                default -> binary(of(kind, in), dice.of("+", "-", "*", "/"), of(dice.number(), in));
              }
              + ")";
    };
  }

  private static String binary(String left, String operator, String right) {
    return "(" + left + " " + operator + " " + right + ")";
  }

  private String convert(String code, Kind from, Kind to) {
    if (from == to) {
      return code;
    }
    return from.isNumber() && to.isNumber()
        ? "((" + to.source + ") " + code + ")"
        : "t.then((Object) " + code + ", " + dice.pick(to.literals) + ")";
  }
}
