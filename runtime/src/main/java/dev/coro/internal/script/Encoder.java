package dev.coro.internal.script;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.Base64;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;

/**
 * Writes what a {@link Decoder} reads. The bytes are part of the contract and of the save format.
 */
public final class Encoder {
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final Map<String, Integer> texts = new HashMap<>();

  /** Writes seven bits to a byte, lowest first, with the sign moved to the lowest of all. */
  public Encoder number(int value) {
    int rest = (value << 1) ^ (value >> 31);
    while ((rest & ~0x7F) != 0) {
      bytes.write(rest | 0x80);
      rest >>>= 7;
    }
    bytes.write(rest);
    return this;
  }

  public Encoder flag(boolean value) {
    return number(value ? 1 : 0);
  }

  public Encoder hash(long value) {
    bytes.writeBytes(ByteBuffer.allocate(Long.BYTES).putLong(value).array());
    return this;
  }

  /** Writes the length and characters of a new text, and -1 minus the index of an earlier one. */
  public Encoder text(String text) {
    Integer known = texts.putIfAbsent(text, texts.size());
    if (known != null) {
      return number(-1 - known);
    }
    number(text.length());
    for (int i = 0; i < text.length(); i++) {
      number(text.charAt(i) - Decoder.MIDDLE_OF_ASCII);
    }
    return this;
  }

  Encoder bits(BitSet set) {
    byte[] packed = set.toByteArray();
    number(packed.length).bytes.writeBytes(packed);
    return this;
  }

  public <T> Encoder list(List<T> items, BiConsumer<T, Encoder> write) {
    number(items.size());
    for (T item : items) {
      write.accept(item, this);
    }
    return this;
  }

  public byte[] toBytes() {
    return bytes.toByteArray();
  }

  public String toText() {
    return Base64.getUrlEncoder().withoutPadding().encodeToString(toBytes());
  }
}
