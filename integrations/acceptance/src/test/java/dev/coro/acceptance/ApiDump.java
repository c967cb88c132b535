package dev.coro.acceptance;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.annotation.Inherited;
import java.lang.annotation.Retention;
import java.lang.annotation.Target;
import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Type;
import java.lang.reflect.TypeVariable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/**
 * Describes what a user's code can name in a jar: the public and protected types and members
 * outside {@code internal} packages. The text is the same on every JDK, which javap's is not.
 */
final class ApiDump {
  private static final int VISIBLE = Modifier.PUBLIC | Modifier.PROTECTED;
  private static final int SHOWN = VISIBLE | Modifier.STATIC | Modifier.FINAL | Modifier.ABSTRACT;

  private ApiDump() {}

  /** Takes a jar whose classes are on the class path. */
  static List<String> of(Path jar) throws IOException, ClassNotFoundException {
    List<String> lines = new ArrayList<>();
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      for (String entry : zip.stream().map(ZipEntry::getName).sorted().toList()) {
        if (entry.endsWith(".class") && !entry.contains("/internal/") && !entry.contains("-")) {
          String name = entry.substring(0, entry.lastIndexOf('.')).replace('/', '.');
          Class<?> type = Class.forName(name, false, ApiDump.class.getClassLoader());
          if (isApi(type)) {
            lines.add(header(type));
            members(type).map(member -> "  " + describe(member)).sorted().forEach(lines::add);
            lines.add("");
          }
        }
      }
    }
    return lines;
  }

  private static boolean isApi(Class<?> type) {
    return (type.getModifiers() & VISIBLE) != 0
        && !type.getName().contains(".internal.")
        && (type.getEnclosingClass() == null || isApi(type.getEnclosingClass()));
  }

  private static String header(Class<?> type) {
    List<Class<? extends Annotation>> promises =
        List.of(FunctionalInterface.class, Inherited.class, Retention.class, Target.class);
    Class<?> parent = type.getSuperclass();
    return words(
        list("", promises.stream().filter(type::isAnnotationPresent).map(type::getAnnotation), ""),
        Modifier.toString(type.getModifiers() & SHOWN),
        type.isSealed() ? "sealed" : "",
        type.isAnnotation() ? "@interface" : type.isInterface() ? "interface" : "class",
        type.getName() + variables(type.getTypeParameters()),
        parent == null || parent == Object.class
            ? ""
            : "extends " + (isApi(parent) ? type.getGenericSuperclass().getTypeName() : "(hidden)"),
        list("implements ", names(type.getGenericInterfaces()), ""),
        type.isSealed()
            ? list(
                "permits ",
                Arrays.stream(type.getPermittedSubclasses()).map(Class::getName).sorted(),
                "")
            : "");
  }

  /** What a type inherits from a superclass that is not API can be called all the same. */
  private static Stream<Member> members(Class<?> type) {
    List<Member> members = new ArrayList<>(List.of(type.getDeclaredConstructors()));
    Class<?> holder = type;
    do {
      members.addAll(List.of(holder.getDeclaredFields()));
      members.addAll(List.of(holder.getDeclaredMethods()));
      holder = holder.getSuperclass();
    } while (holder != null && !isApi(holder));
    int visible =
        Modifier.isFinal(type.getModifiers()) || type.isSealed() ? Modifier.PUBLIC : VISIBLE;
    return members.stream().filter(m -> (m.getModifiers() & visible) != 0 && !m.isSynthetic());
  }

  private static String describe(Member member) {
    String modifiers = Modifier.toString(member.getModifiers() & SHOWN);
    if (member instanceof Field field) {
      return words(modifiers, field.getGenericType().getTypeName(), field.getName());
    }
    if (member instanceof Method method) {
      return words(
          modifiers,
          variables(method.getTypeParameters()),
          method.getGenericReturnType().getTypeName(),
          method.getName() + signature(method),
          method.getDefaultValue() == null ? "" : "default " + method.getDefaultValue());
    }
    return words(modifiers, "new" + signature((Constructor<?>) member));
  }

  private static String signature(Executable code) {
    String parameters = names(code.getGenericParameterTypes()).collect(joining(", ", "(", ")"));
    return (code.isVarArgs() ? parameters.replace("[])", "...)") : parameters)
        + list(" throws ", names(code.getGenericExceptionTypes()), "");
  }

  private static String variables(TypeVariable<?>[] variables) {
    return list("<", Arrays.stream(variables).map(ApiDump::variable), ">");
  }

  private static String variable(TypeVariable<?> variable) {
    Stream<String> bounds = names(variable.getBounds());
    return variable
        + list(" extends ", bounds.filter(name -> !name.equals("java.lang.Object")), "");
  }

  private static Stream<String> names(Type[] types) {
    return Arrays.stream(types).map(Type::getTypeName);
  }

  private static String list(String before, Stream<?> items, String after) {
    String text = items.map(Object::toString).collect(joining(", "));
    return text.isEmpty() ? "" : before + text + after;
  }

  private static String words(String... words) {
    return Arrays.stream(words)
        .filter(word -> !word.isEmpty())
        .collect(joining(" "))
        .replaceAll("\\b(java\\.lang\\.(annotation\\.)?)(?=[A-Z])|(?<=\\()value=", "");
  }
}
