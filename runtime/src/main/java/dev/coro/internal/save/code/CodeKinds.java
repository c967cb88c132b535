package dev.coro.internal.save.code;

import dev.coro.internal.save.format.Refusal;
import dev.coro.internal.save.jvm.Origins;
import dev.coro.internal.save.kind.Input;
import dev.coro.internal.save.kind.Kind;
import dev.coro.internal.save.kind.Output;
import dev.coro.internal.script.Decoder;
import dev.coro.internal.script.Encoder;
import dev.coro.internal.script.Outline;
import dev.coro.internal.script.Site;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/**
 * The kinds of the objects that say where in the code a call or a lambda is. Each is written once,
 * however many share it, and is loaded as what was found for it.
 */
final class CodeKinds {
  private CodeKinds() {}

  /** Reads a description, and charges for what it will take. */
  private static <T> T read(Input in, Function<Decoder, T> reader) {
    byte[] bytes = in.readBytes();
    in.loading().charge((long) Decoder.HEAP_PER_BYTE * bytes.length);
    return decode(() -> reader.apply(new Decoder(bytes)));
  }

  /** Runs something that decodes part of a file. */
  static <T> T decode(Supplier<T> reader) {
    try {
      return reader.get();
    } catch (Decoder.Malformed e) {
      throw Refusal.corrupt("a description of code is malformed");
    }
  }

  private static void write(Output out, Consumer<Encoder> writer) {
    Encoder encoder = new Encoder();
    writer.accept(encoder);
    out.writeBytes(encoder.toBytes());
  }

  /** Reads a part that one of these kinds has made. */
  static <T> T part(Input in, Class<T> type) {
    Object part = in.ref();
    if (!type.isInstance(part)) {
      throw Refusal.corrupt("a call or a lambda does not say where its code is");
    }
    return type.cast(part);
  }

  /** Becomes a {@link FoundScript}. */
  static final class OfScript extends Kind<Script> {
    private static final int METHOD = 0;
    private static final int METHOD_OF_LOCAL_CLASS = 1;
    private static final int LAMBDA = 2;

    private final OldNames names;

    OfScript(OldNames names) {
      super("code");
      this.names = names;
    }

    @Override
    public void write(Script script, Output out) {
      CodeKinds.write(out, script.outline()::write);
      Class<?> host = script.table.host;
      if (script.parent != null) {
        out.writeInt(LAMBDA);
        out.part(script.parent, "");
      } else {
        out.writeInt(Origins.host(host) == host ? METHOD : METHOD_OF_LOCAL_CLASS);
        out.writeClass(host);
      }
    }

    @Override
    public Object create(Input in) {
      Outline old = read(in, Outline::read);
      return switch (in.readIndex(LAMBDA + 1)) {
        case METHOD -> names.method(in.readClassName(), old, in.loading());
        case METHOD_OF_LOCAL_CLASS -> names.method(in.readLocalClass(), old, in.loading());
        default -> names.finder(in.loading()).body(part(in, LambdaFactory.class).found, old);
      };
    }
  }

  /** Becomes a {@link LambdaFactory}. */
  static final class OfSite extends Kind<Maker> {
    private final OldNames names;

    OfSite(OldNames names) {
      super("code.site");
      this.names = names;
    }

    @Override
    public void write(Maker maker, Output out) {
      CodeKinds.write(out, maker.site()::write);

      out.part(maker.script, "");
    }

    @Override
    public Object create(Input in) {
      Site old = read(in, Site::read);

      return new LambdaFactory(names.finder(in.loading()).site(part(in, FoundScript.class), old));
    }
  }

  /** Becomes a {@link FoundPoint}. */
  static final class OfPause extends Kind<Pause> {
    private final Records records;

    OfPause(Records records) {
      super("code.wait");
      this.records = records;
    }

    @Override
    public void write(Pause pause, Output out) {
      CodeKinds.write(out, pause.held::write);
      out.writeString(pause.script.twin().recordName());
      if (pause.isOfRecord()) {
        out.writeInt(pause.point);
      } else {
        CodeKinds.write(out, pause.saved()::write);
        out.part(pause.script, "");
      }
    }

    @Override
    public Object create(Input in) {
      Held held = read(in, Held::read);
      String recordName = in.readString();
      if (recordName.isEmpty()) {
        return FoundPoint.of(part(in, FoundScript.class), read(in, SavedPoint::read), held);
      }
      Script script = records.find(recordName);
      return FoundPoint.ofRecord(script, in.readIndex(script.twin().points().size()), held);
    }
  }
}
