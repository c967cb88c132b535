package dev.coro.internal.script;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Base64;
import java.util.BitSet;
import java.util.List;
import java.util.function.Function;

/**
 * Reads what an {@link Encoder} wrote. Any other bytes give some values, or a {@link Malformed}, in
 * time and memory that are linear in their length.
 */
public final class Decoder {
  /** The most heap that what is decoded takes for each byte. */
  public static final int HEAP_PER_BYTE = 48;

  /** Is taken from each character, so that one of ASCII takes one byte. */
  static final int MIDDLE_OF_ASCII = 64;

  /** Says that the bytes are not an encoder's. */
  public static final class Malformed extends RuntimeException {
    private static final long serialVersionUID = 1;

    private Malformed() {
      super("a description of code is malformed");
    }
  }

  private final ByteBuffer bytes;
  private final List<String> texts = new ArrayList<>();

  public Decoder(byte[] bytes) {
    this.bytes = ByteBuffer.wrap(bytes);
  }

  public static Decoder ofText(String text) {
    try {
      return new Decoder(Base64.getUrlDecoder().decode(text));
    } catch (IllegalArgumentException e) {
      throw new Malformed();
    }
  }

  public int number() {
    int value = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += 7) {
      require(bytes.hasRemaining());
      byte next = bytes.get();
      value |= (next & 0x7F) << shift;
      if (next >= 0) {
        return (value >>> 1) ^ -(value & 1);
      }
    }
    throw new Malformed();
  }

  /** Reads a number that is not negative. */
  public int count() {
    int value = number();
    require(value >= 0);
    return value;
  }

  public boolean flag() {
    return number() != 0;
  }

  /** Reads the letter of a type. */
  public char letter() {
    int letter = number();
    require("ZBCSIJFDLV".indexOf(letter) >= 0);
    return (char) letter;
  }

  public long hash() {
    require(bytes.remaining() >= Long.BYTES);
    return bytes.getLong();
  }

  public String text() {
    int length = number();
    if (length < 0) {
      require(-1 - length < texts.size());
      return texts.get(-1 - length);
    }
    require(length <= bytes.remaining());
    char[] characters = new char[length];
    for (int i = 0; i < length; i++) {
      characters[i] = (char) (number() + MIDDLE_OF_ASCII);
    }
    texts.add(new String(characters));
    return texts.get(texts.size() - 1);
  }

  BitSet bits() {
    byte[] packed = new byte[size()];
    bytes.get(packed);
    return BitSet.valueOf(packed);
  }

  public <T> List<T> list(Function<Decoder, T> read) {
    int size = size();
    List<T> items = new ArrayList<>();
    for (int i = 0; i < size; i++) {
      items.add(read.apply(this));
    }
    return List.copyOf(items);
  }

  private int size() {
    int size = count();
    require(size <= bytes.remaining());
    return size;
  }

  private static void require(boolean wellFormed) {
    if (!wellFormed) {
      throw new Malformed();
    }
  }
}
