package dev.coro.internal.save.format;

import java.nio.ByteBuffer;
import java.util.Arrays;

/** A growing buffer of values in the format's encodings. {@link Source} reads them. */
public final class Sink {
  private byte[] bytes = new byte[256];
  private int size;

  public int size() {
    return size;
  }

  /** Writes an unsigned number, seven bits to a byte. */
  public void unsigned(long value) {
    reserve(10);
    byte[] to = bytes;
    int at = size;
    long rest = value;
    while ((rest & ~0x7FL) != 0) {
      to[at++] = (byte) (rest | 0x80);
      rest >>>= 7;
    }
    to[at++] = (byte) rest;
    size = at;
  }

  public void signed(long value) {
    unsigned((value << 1) ^ (value >> 63));
  }

  public void fixed32(int value) {
    reserve(4);
    Source.INTS.set(bytes, size, value);
    size += 4;
  }

  public void fixed64(long value) {
    fixed32((int) (value >>> 32));
    fixed32((int) value);
  }

  /** Writes the {@link Primitives bits} of a primitive of this descriptor. */
  public void primitive(char type, long bits) {
    switch (type) {
      case 'F' -> fixed32((int) bits);
      case 'D' -> fixed64(bits);
      default -> signed(bits);
    }
  }

  /** Writes any string, also one with half a surrogate pair, which UTF-8 would lose. */
  public void string(String text) {
    int start = size;
    int length = text.length();
    unsigned((long) length << 1);
    reserve(length);
    int seen = 0;
    for (int i = 0; i < length; i++) {
      char c = text.charAt(i);
      seen |= c;
      bytes[size + i] = (byte) c;
    }
    size += length;
    if (seen > 0xFF) {
      size = start;
      unsigned(((long) length << 1) | 1);
      for (int i = 0; i < length; i++) {
        unsigned(text.charAt(i));
      }
    }
  }

  public void bytes(byte[] values) {
    unsigned(values.length);
    reserve(values.length);
    System.arraycopy(values, 0, bytes, size, values.length);
    size += values.length;
  }

  void copyTo(ByteBuffer target) {
    target.put(bytes, 0, size);
  }

  private void reserve(int more) {
    if (more > bytes.length - size) {
      long needed = (long) size + more;
      Envelope.checkSize(needed);
      bytes = Arrays.copyOf(bytes, (int) Math.min(Envelope.MAX_SIZE, 2 * needed));
    }
  }
}
