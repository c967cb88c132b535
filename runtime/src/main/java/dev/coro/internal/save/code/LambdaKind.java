package dev.coro.internal.save.code;

import dev.coro.internal.frame.Contract;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.Layout;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.script.Swaps;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Writes a lambda or method reference as its site and the values that it has captured. */
final class LambdaKind extends Kind<Object> {
  private static final String INFIX = "$$Lambda";

  /**
   * The class that has made a lambda's class, and the fields of what it captures, in their order.
   */
  private record Shape(Class<?> host, List<Field> captures) {}

  private static final ClassValue<Optional<Shape>> SHAPES =
      new ClassValue<>() {
        @Override
        protected Optional<Shape> computeValue(Class<?> type) {
          return Optional.ofNullable(shapeOf(type));
        }
      };

  private final Map<Class<?>, Maker> makers = new HashMap<>();

  LambdaKind() {
    super("lambda");
  }

  /** Returns whether a class is that of a program's lambda, whose fields can be read. */
  static boolean covers(Class<?> type) {
    return type.isHidden() && !Origins.isJdk(type) && SHAPES.get(type).isPresent();
  }

  @Override
  public void write(Object lambda, Output out) {
    Shape shape = SHAPES.get(lambda.getClass()).orElseThrow();
    Maker maker = out.isSnapshot() ? null : makerOf(lambda.getClass(), shape.host(), out);
    if (maker != null) {
      out.part(maker, "");
    }
    for (int i = 0; i < shape.captures().size(); i++) {
      String name = maker == null ? "" : maker.site().captures().get(i);
      out.part(
          Layout.get(shape.captures().get(i), lambda),
          "captured ",
          name.isEmpty() ? "value" : name);
    }
  }

  @Override
  public Object create(Input in) {
    return CodeKinds.part(in, LambdaFactory.class).make(in);
  }

  @Override
  public String describe(Object lambda) {
    Maker maker = makers.get(lambda.getClass());
    if (maker == null) {
      return "a lambda";
    }
    return "a lambda in "
        + Origins.shortName(maker.script.table.host.getName())
        + "."
        + maker.script.method().outline().name();
  }

  private Maker makerOf(Class<?> type, Class<?> host, Output out) {
    Maker maker = makers.get(type);
    if (maker != null) {
      return maker;
    }
    if (!out.allows(host)) {
      throw Scripts.notAllowed("a lambda", host);
    }
    ClassTable table = ClassTable.of(host);
    maker = table == null ? null : table.makerOf(type);
    if (maker == null && !Swaps.replaced(host).isEmpty()) {
      throw Refusal.unsavable(
          "a lambda of "
              + host.getName()
              + " cannot be saved, as a hot swap has removed its site. Make it again");
    } else if (maker == null) {
      throw ClassTable.lacksAdditions("a lambda", host);
    }
    makers.put(type, maker);
    return maker;
  }

  private static @Nullable Shape shapeOf(Class<?> type) {
    int end = type.getName().lastIndexOf(INFIX);
    try {
      Class<?> host =
          end < 0
              ? null
              : Class.forName(type.getName().substring(0, end), false, type.getClassLoader());
      if (host == null || Contract.isRuntime(host)) {
        return null;
      }
      List<Field> captures = new ArrayList<>();
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          captures.add(type.getDeclaredField("arg$" + (captures.size() + 1)));
        }
      }
      return captures.stream().allMatch(Field::trySetAccessible) ? new Shape(host, captures) : null;
    } catch (ReflectiveOperationException notALambda) {
      return null;
    }
  }
}
