package dev.coro.internal.save.jvm;

import dev.coro.internal.save.format.Primitives;
import java.lang.reflect.Field;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Works out from a class's constructors what a field that a save lacks would have started as. */
public final class Initializers {
  /** Stands for a value that is not one constant. */
  public static final Object UNKNOWN = new Object();

  /** The length of each instruction by its opcode (JVMS 6.5), with 0 where it varies. */
  private static final String LENGTHS =
      "1111111111111111"
          + "2323322222111111"
          + "1111111111111111"
          + "1111112222211111"
          + "1111111111111111"
          + "1111111111111111"
          + "1111111111111111"
          + "1111111111111111"
          + "1111311111111111"
          + "1111111113333333"
          + "3333333332001111"
          + "1133333335532311"
          + "3311043355";

  private static final int ALOAD_0 = 42;
  private static final int IINC = 132;
  private static final int TABLESWITCH = 170;
  private static final int LOOKUPSWITCH = 171;
  private static final int RETURN = 177;
  private static final int PUTFIELD = 181;
  private static final int INVOKESPECIAL = 183;
  private static final int NEW = 187;
  private static final int WIDE = 196;

  /** What aconst_null to dconst_1 push, from opcode 1 on. */
  private static final List<@Nullable Object> PUSHED =
      Arrays.asList(null, -1, 0, 1, 2, 3, 4, 5, 0L, 1L, 0f, 1f, 2f, 0d, 1d);

  private final Field field;
  private final Set<@Nullable Object> assigned = new HashSet<>();
  private final Set<String> owners = new HashSet<>();

  private Initializers(Field field) {
    this.field = field;
  }

  /**
   * The value of a field in a new object of the type: 0 or null if no constructor assigns it, the
   * constant that all assign, or else {@link #UNKNOWN}.
   */
  public static @Nullable Object of(Class<?> type, Field field) {
    Initializers search = new Initializers(field);
    List<Class<?>> layers = new ArrayList<>();
    for (Class<?> at = type;
        at != field.getDeclaringClass().getSuperclass();
        at = at.getSuperclass()) {
      layers.add(0, at);
    }
    boolean always = false;
    for (Class<?> layer : layers) {
      if (layer != field.getDeclaringClass()
          && Layout.declared(layer, false).stream()
              .anyMatch(own -> own.getName().equals(field.getName()))) {
        search.owners.remove(layer.getName());
      } else {
        search.owners.add(layer.getName());
      }
      ClassBytes file = ClassBytes.find(layer.getClassLoader(), layer.getName());
      if (file == null) {
        return UNKNOWN;
      }
      boolean inAll = true;
      for (ClassBytes.Member method : file.methods) {
        if (method.name().equals("<init>")) {
          inAll &= search.scan(file, layer.getName(), method.code());
        }
      }
      always |= inAll;
    }
    if (!always) {
      search.assigned.add(zero(field));
    }
    return search.assigned.size() == 1 ? search.assigned.iterator().next() : UNKNOWN;
  }

  /** What the field holds before it is assigned. */
  public static @Nullable Object zero(Field field) {
    return field.getType().isPrimitive()
        ? Primitives.box(Primitives.typeOf(field.getType()), 0)
        : null;
  }

  /** Notes what a constructor assigns. Tells whether it always does, or leaves that to another. */
  private boolean scan(ClassBytes file, String self, ByteBuffer code) {
    boolean always = false;
    int unconstructed = 0;
    int skippableUntil = 0;
    int previous = -1;
    int beforePrevious = -1;
    for (int at = 0; at < code.limit(); at += length(code, at)) {
      int opcode = code.get(at) & 0xFF;
      if (opcode == PUTFIELD && isField(file, code.getChar(at + 1))) {
        boolean onThis = beforePrevious >= 0 && code.get(beforePrevious) == ALOAD_0;
        assigned.add(onThis ? narrow(pushed(file, code, previous)) : UNKNOWN);
        always |= at >= skippableUntil;
      } else if (opcode == NEW) {
        unconstructed++;
      } else if (opcode == INVOKESPECIAL && file.name(code.getChar(at + 1)).equals("<init>")) {
        always |= unconstructed == 0 && file.owner(code.getChar(at + 1)).equals(self);
        unconstructed = Math.max(0, unconstructed - 1);
      } else if (opcode == RETURN) {
        skippableUntil = code.limit();
      } else if (opcode == TABLESWITCH || opcode == LOOKUPSWITCH) {
        skippableUntil = Math.max(skippableUntil, at + code.getInt((at + 4) & ~3));
      } else if (isJump(opcode)) {
        skippableUntil = Math.max(skippableUntil, at + code.getShort(at + 1));
      }
      beforePrevious = previous;
      previous = at;
    }
    return always;
  }

  private boolean isField(ClassBytes file, int reference) {
    return file.name(reference).equals(field.getName()) && owners.contains(file.owner(reference));
  }

  /** The JVM pushes an int for a boolean, a byte, a char and a short. */
  private @Nullable Object narrow(@Nullable Object value) {
    return value instanceof Integer number
        ? Primitives.box(Primitives.typeOf(field.getType()), number)
        : value;
  }

  private static @Nullable Object pushed(ClassBytes file, ByteBuffer code, int at) {
    int opcode = code.get(at) & 0xFF;
    if (opcode >= 1 && opcode <= PUSHED.size()) {
      return PUSHED.get(opcode - 1);
    }
    Object value =
        switch (opcode) {
          case 16 -> Integer.valueOf(code.get(at + 1)); // bipush
          case 17 -> Integer.valueOf(code.getShort(at + 1)); // sipush
          case 18 -> file.constant(code.get(at + 1) & 0xFF); // ldc
          case 19, 20 -> file.constant(code.getChar(at + 1)); // ldc_w, ldc2_w
          default -> null;
        };
    return value == null ? UNKNOWN : value;
  }

  /** From ifeq to goto, ifnull and ifnonnull. */
  private static boolean isJump(int opcode) {
    return (opcode >= 153 && opcode <= 167) || opcode == 198 || opcode == 199;
  }

  private static int length(ByteBuffer code, int at) {
    int opcode = code.get(at) & 0xFF;
    int table = (at + 4) & ~3;
    return switch (opcode) {
      case TABLESWITCH ->
          table - at + 12 + 4 * (code.getInt(table + 8) - code.getInt(table + 4) + 1);
      case LOOKUPSWITCH -> table - at + 8 + 8 * code.getInt(table + 4);
      case WIDE -> (code.get(at + 1) & 0xFF) == IINC ? 6 : 4;
      default -> LENGTHS.charAt(opcode) - '0';
    };
  }
}
