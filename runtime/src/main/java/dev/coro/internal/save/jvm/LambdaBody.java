package dev.coro.internal.save.jvm;

import java.lang.reflect.Modifier;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What a class file tells of the method that holds a lambda's code.
 *
 * @param line its first, or 0 if unknown
 * @param parameters their names, beginning with {@code this} if it is not static; empty if unknown
 */
public record LambdaBody(boolean isStatic, String descriptor, int line, List<String> parameters) {
  /** Returns those of a class, or none if its loader has no file to show. */
  public static List<LambdaBody> allIn(Class<?> host) {
    ClassLoader loader = host.getClassLoader();
    ClassBytes file = loader == null ? null : ClassBytes.find(loader, host.getName());
    List<LambdaBody> bodies = new ArrayList<>();
    if (file != null) {
      for (ClassBytes.Member method : file.methods) {
        if (method.name().contains("lambda$") && method.code().hasRemaining()) {
          bodies.add(read(file, method));
        }
      }
    }
    return bodies;
  }

  // JVMS 4.7.3, 4.7.12 and 4.7.13.
  private static LambdaBody read(ClassBytes file, ClassBytes.Member method) {
    ByteBuffer in = method.tables();
    in.position(2 + 8 * in.getChar());
    int line = 0;
    Map<Character, String> bySlot = new TreeMap<>();
    for (int attributes = in.getChar(); attributes > 0; attributes--) {
      String name = file.text(in.getChar());
      int end = in.getInt() + in.position();
      if (name.equals("LineNumberTable") && in.getChar() > 0) {
        line = in.getChar(in.position() + 2);
      } else if (name.equals("LocalVariableTable")) {
        for (int at = in.position() + 2; at < end; at += 10) {
          if (in.getChar(at) == 0) {
            bySlot.put(in.getChar(at + 8), file.text(in.getChar(at + 4)));
          }
        }
      }
      in.position(end);
    }
    return new LambdaBody(
        Modifier.isStatic(method.access()),
        method.descriptor(),
        line,
        List.copyOf(bySlot.values()));
  }
}
