package dev.coro.internal.save.format;

import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** Reads what a {@link Sink} wrote, from a range of untrusted bytes. To run out is CORRUPT. */
public final class Source {
  static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.BIG_ENDIAN);

  private final byte[] bytes;
  private int position;
  private int limit;

  Source(byte[] bytes, int position, int limit) {
    this.bytes = bytes;
    this.position = position;
    this.limit = limit;
  }

  /** Another reader of the same range. */
  public Source copy() {
    return new Source(bytes, position, limit);
  }

  /** Moves to a range that was read or skipped before. */
  public void select(int from, int to) {
    position = from;
    limit = to;
  }

  public int position() {
    return position;
  }

  public int left() {
    return limit - position;
  }

  public void skip(int count) {
    need(count);
    position += count;
  }

  public long unsigned() {
    long value = 0;
    for (int shift = 0; shift < 64; shift += 7) {
      need(1);
      byte next = bytes[position++];
      value |= (long) (next & 0x7F) << shift;
      if (next >= 0) {
        return value;
      }
    }
    throw Refusal.corrupt("a number has no end");
  }

  public long signed() {
    long value = unsigned();
    return (value >>> 1) ^ -(value & 1);
  }

  /** Reads how many things follow, each of which takes a byte or more. */
  public int count() {
    long count = unsigned();
    need(count);
    return (int) count;
  }

  /** Reads an index into a table of this size. */
  public int index(int size) {
    return checkIndex(unsigned(), size);
  }

  public static int checkIndex(long index, int size) {
    if (index < 0 || index >= size) {
      throw Refusal.corrupt("it refers to entry " + index + " of " + size);
    }
    return (int) index;
  }

  public int fixed32() {
    skip(4);
    return (int) INTS.get(bytes, position - 4);
  }

  public long fixed64() {
    return ((long) fixed32() << 32) | (fixed32() & 0xFFFFFFFFL);
  }

  /** Reads the {@link Primitives bits} of a primitive of this descriptor. */
  public long primitive(char type) {
    return switch (type) {
      case 'F' -> fixed32();
      case 'D' -> fixed64();
      default -> signed();
    };
  }

  public String string(Budget budget) {
    long header = unsigned();
    need(header >>> 1);
    int length = (int) (header >>> 1);
    if ((header & 1) == 0) {
      budget.charge(48L + length);
      position += length;
      return new String(bytes, position - length, length, StandardCharsets.ISO_8859_1);
    }
    budget.charge(48 + 4L * length);
    char[] chars = new char[length];
    for (int i = 0; i < length; i++) {
      chars[i] = (char) unsigned();
    }
    return new String(chars);
  }

  public byte[] bytes(Budget budget) {
    int length = count();
    budget.charge(16L + length);
    position += length;
    return Arrays.copyOfRange(bytes, position - length, position);
  }

  public void bytes(byte[] target) {
    if (count() != target.length) {
      throw Refusal.corrupt("an array has two lengths");
    }
    System.arraycopy(bytes, position, target, 0, target.length);
    position += target.length;
  }

  private void need(long count) {
    if (count < 0 || count > limit - position) {
      throw Refusal.corrupt("it counts on more bytes than are left");
    }
  }
}
