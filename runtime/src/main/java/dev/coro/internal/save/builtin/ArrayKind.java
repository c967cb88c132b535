package dev.coro.internal.save.builtin;

import dev.coro.internal.save.format.Primitives;
import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Memento;
import dev.coro.internal.save.kind.Output;
import java.lang.reflect.Array;
import java.util.Arrays;

/** Arrays of every type. */
final class ArrayKind extends Kind<Object> {
  ArrayKind() {
    super("array");
  }

  @Override
  public void write(Object array, Output out) {
    out.writeClass(array.getClass());
    if (array instanceof Object[] elements) {
      out.elements(elements);
    } else if (!out.isSnapshot()) {
      out.writeInt(Array.getLength(array));
      writePrimitives(array, out);
    }
  }

  @Override
  public Object create(Input in) {
    Class<?> component = in.readClass().getComponentType();
    if (component == null) {
      throw Refusal.corrupt("an array's class is not an array class");
    }
    int length = component.isPrimitive() ? in.readCount() : in.contentSize();
    long width =
        switch (Primitives.typeOf(component)) {
          case 'Z', 'B' -> 1;
          case 'C', 'S' -> 2;
          case 'I', 'F' -> 4;
          default -> 8;
        };
    in.loading().charge(width * length);
    return Array.newInstance(component, length);
  }

  @Override
  public void fill(Object array, Input in) {
    if (array instanceof Object[] elements) {
      Class<?> component = elements.getClass().getComponentType();
      for (int i = 0; i < elements.length; i++) {
        elements[i] = in.refOrNull(component);
      }
    } else {
      readPrimitives(array, in);
    }
  }

  @Override
  public Memento remember(Object array) {
    if (array instanceof Object[] elements) {
      Object[] before = elements.clone();
      return current -> Arrays.setAll(elements, i -> current.apply(before[i]));
    }
    int length = Array.getLength(array);
    Object before = Array.newInstance(array.getClass().getComponentType(), length);
    System.arraycopy(array, 0, before, 0, length);
    return current -> System.arraycopy(before, 0, array, 0, length);
  }

  @Override
  public boolean isMutable() {
    return true;
  }

  private static void writePrimitives(Object array, Output out) {
    if (array instanceof byte[] bytes) {
      out.writeBytes(bytes);
    } else if (array instanceof int[] ints) {
      for (int value : ints) {
        out.writeLong(value);
      }
    } else if (array instanceof long[] longs) {
      for (long value : longs) {
        out.writeLong(value);
      }
    } else if (array instanceof float[] floats) {
      for (float value : floats) {
        out.writeFloat(value);
      }
    } else if (array instanceof double[] doubles) {
      for (double value : doubles) {
        out.writeDouble(value);
      }
    } else if (array instanceof short[] shorts) {
      for (short value : shorts) {
        out.writeLong(value);
      }
    } else if (array instanceof char[] chars) {
      for (char value : chars) {
        out.writeLong(value);
      }
    } else {
      for (boolean value : (boolean[]) array) {
        out.writeBoolean(value);
      }
    }
  }

  private static void readPrimitives(Object array, Input in) {
    if (array instanceof byte[] bytes) {
      in.readBytes(bytes);
    } else if (array instanceof int[] ints) {
      for (int i = 0; i < ints.length; i++) {
        ints[i] = in.readInt();
      }
    } else if (array instanceof long[] longs) {
      for (int i = 0; i < longs.length; i++) {
        longs[i] = in.readLong();
      }
    } else if (array instanceof float[] floats) {
      for (int i = 0; i < floats.length; i++) {
        floats[i] = in.readFloat();
      }
    } else if (array instanceof double[] doubles) {
      for (int i = 0; i < doubles.length; i++) {
        doubles[i] = in.readDouble();
      }
    } else if (array instanceof short[] shorts) {
      for (int i = 0; i < shorts.length; i++) {
        shorts[i] = (short) in.readInt();
      }
    } else if (array instanceof char[] chars) {
      for (int i = 0; i < chars.length; i++) {
        chars[i] = (char) in.readInt();
      }
    } else {
      boolean[] booleans = (boolean[]) array;
      for (int i = 0; i < booleans.length; i++) {
        booleans[i] = in.readBoolean();
      }
    }
  }
}
