package dev.coro.internal.link;

import dev.coro.internal.frame.FrameLayout.Variable;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/**
 * The static arguments of one of the {@link Bootstraps}, after the contract's version, which always
 * comes first. Each record is the one place that knows their order: the weaver writes {@link
 * #toList}, and {@code of} reads the whole array back, from the JVM or from a class file.
 *
 * <p>So a component of type {@code Object} holds a constant as its side has it: a {@code Class} or
 * {@code MethodType} at run time, and ASM's {@code Type} in a tool. A method's <i>type</i> is a
 * descriptor instead if it names an inaccessible class.
 */
public sealed interface BootstrapArguments {
  /** Returns the name of the bootstrap method. */
  String bootstrap();

  List<Object> toList();

  /** Returns the version of the contract from the static arguments of any site. */
  static int version(Object[] all) {
    return (Integer) all[0];
  }

  /** Returns all static arguments of a site. */
  default Object[] withVersion(int version) {
    List<Object> all = new ArrayList<>(toList());
    all.add(0, version);
    return all.toArray();
  }

  /**
   * For {@link Bootstraps#call}.
   *
   * @param kind a reference kind (JVMS 5.4.3.5)
   */
  record OfCall(int kind, Object owner, Object type) implements BootstrapArguments {
    public static OfCall of(Object[] all) {
      return new OfCall((Integer) all[1], all[2], all[3]);
    }

    @Override
    public String bootstrap() {
      return "call";
    }

    @Override
    public List<Object> toList() {
      return List.of(kind, owner, type);
    }
  }

  /**
   * For {@link Bootstraps#frame}. {@code FrameLayout} says what the texts hold.
   *
   * @param receiver the index of the variable that holds {@code this}, or -1 if the twin is static
   * @param groups see {@code Contract.SAVE}
   */
  record OfFrame(
      long hash,
      String method,
      Object type,
      int receiver,
      String sourceFile,
      String lines,
      String guarded,
      String groups,
      List<Variable> variables)
      implements BootstrapArguments {
    public static OfFrame of(Object[] all) {
      List<Variable> variables = new ArrayList<>();
      for (int i = 9; i < all.length; i += 3) {
        variables.add(new Variable((String) all[i], (String) all[i + 1], (String) all[i + 2]));
      }
      return new OfFrame(
          (Long) all[1],
          (String) all[2],
          all[3],
          (Integer) all[4],
          (String) all[5],
          (String) all[6],
          (String) all[7],
          (String) all[8],
          variables);
    }

    @Override
    public String bootstrap() {
      return "frame";
    }

    @Override
    public List<Object> toList() {
      List<Object> all =
          new ArrayList<>(
              List.of(hash, method, type, receiver, sourceFile, lines, guarded, groups));
      for (Variable variable : variables) {
        all.addAll(List.of(variable.descriptor(), variable.usage(), variable.names()));
      }
      return all;
    }
  }

  /**
   * For {@link Bootstraps#function}.
   *
   * @param number the same for a site and its copy in the twin, and for no other site of the class
   * @param metafactory the static arguments that {@code LambdaMetafactory} takes
   */
  record OfFunction(int number, List<Object> metafactory) implements BootstrapArguments {
    public static final String BOOTSTRAP = "function";

    public static OfFunction of(Object[] all) {
      return new OfFunction((Integer) all[1], Arrays.asList(all).subList(2, all.length));
    }

    @Override
    public String bootstrap() {
      return BOOTSTRAP;
    }

    @Override
    public List<Object> toList() {
      List<Object> all = new ArrayList<>(metafactory);
      all.add(0, number);
      return all;
    }
  }

  /** For {@link Bootstraps#noted}, which has the arguments of a function. */
  record OfNoted(OfFunction function) implements BootstrapArguments {
    public static final String BOOTSTRAP = "noted";

    public static OfNoted of(Object[] all) {
      return new OfNoted(OfFunction.of(all));
    }

    @Override
    public String bootstrap() {
      return BOOTSTRAP;
    }

    @Override
    public List<Object> toList() {
      return function.toList();
    }
  }

  /**
   * For {@link Bootstraps#entry}.
   *
   * @param content see {@code Contract.TABLE}
   */
  record OfEntry(List<Object> content) implements BootstrapArguments {
    public static OfEntry of(Object[] all) {
      return new OfEntry(Arrays.asList(all).subList(1, all.length));
    }

    @Override
    public String bootstrap() {
      return "entry";
    }

    @Override
    public List<Object> toList() {
      return content;
    }
  }

  /** For {@link Bootstraps#typed}. */
  record OfTyped(long hash, String descriptor) implements BootstrapArguments {
    public static OfTyped of(Object[] all) {
      return new OfTyped((Long) all[1], (String) all[2]);
    }

    @Override
    public String bootstrap() {
      return "typed";
    }

    @Override
    public List<Object> toList() {
      return List.of(hash, descriptor);
    }
  }

  /** For {@link Bootstraps#defer}. */
  record OfDefer(Object type, boolean isStatic) implements BootstrapArguments {
    public static OfDefer of(Object[] all) {
      return new OfDefer(all[1], all[2].equals(1));
    }

    @Override
    public String bootstrap() {
      return "defer";
    }

    @Override
    public List<Object> toList() {
      return List.of(type, isStatic ? 1 : 0);
    }
  }

  /**
   * For {@link Bootstraps#loadable}.
   *
   * @param descriptors one for each class, which is a form that relocating tools know
   */
  record OfLoadable(List<String> descriptors) implements BootstrapArguments {
    public static OfLoadable of(Object[] all) {
      return new OfLoadable(List.of(Arrays.copyOfRange(all, 1, all.length, String[].class)));
    }

    @Override
    public String bootstrap() {
      return "loadable";
    }

    @Override
    public List<Object> toList() {
      return List.copyOf(descriptors);
    }
  }
}
