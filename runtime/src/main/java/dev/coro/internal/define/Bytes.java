package dev.coro.internal.define;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;

/** A growing array of the big-endian items that class files are made of. */
final class Bytes {
  private byte[] data = new byte[32];
  private int size;

  int size() {
    return size;
  }

  Bytes u1(int value) {
    if (size == data.length) {
      data = Arrays.copyOf(data, 2 * size);
    }
    data[size++] = (byte) value;
    return this;
  }

  Bytes u2(int value) {
    if (size + 2 > data.length) {
      data = Arrays.copyOf(data, 2 * data.length);
    }
    data[size++] = (byte) (value >>> 8);
    data[size++] = (byte) value;
    return this;
  }

  Bytes u4(int value) {
    return u2(value >>> 16).u2(value);
  }

  void setU2(int at, int value) {
    data[at] = (byte) (value >>> 8);
    data[at + 1] = (byte) value;
  }

  /** Writes a length and then modified UTF-8 (JVMS 4.4.7). */
  Bytes utf8(String text) {
    byte[] encoded = text.getBytes(StandardCharsets.UTF_8);
    if (encoded.length == text.length() && text.indexOf(0) < 0 && text.indexOf('?') < 0) {
      return u2(encoded.length).append(encoded, encoded.length); // a lone surrogate would give '?'
    }
    int start = size;
    u2(0);
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if (c > 0 && c < 0x80) {
        u1(c);
      } else if (c < 0x800) {
        u1(0xC0 | (c >> 6)).u1(0x80 | (c & 0x3F));
      } else {
        u1(0xE0 | (c >> 12)).u1(0x80 | ((c >> 6) & 0x3F)).u1(0x80 | (c & 0x3F));
      }
    }
    setU2(start, size - start - 2);
    return this;
  }

  Bytes append(Bytes other) {
    return append(other.data, other.size);
  }

  private Bytes append(byte[] more, int length) {
    if (size + length > data.length) {
      data = Arrays.copyOf(data, 2 * (size + length));
    }
    System.arraycopy(more, 0, data, size, length);
    size += length;
    return this;
  }

  byte[] toArray() {
    return Arrays.copyOf(data, size);
  }
}
