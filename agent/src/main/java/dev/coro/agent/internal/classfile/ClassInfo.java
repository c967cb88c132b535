package dev.coro.agent.internal.classfile;

import dev.coro.agent.internal.contract.RuntimeNames;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/** One class of an index. Its methods are read from its source when they are first asked for. */
public final class ClassInfo {
  public final String name;
  public final int access;
  public final int version;

  /** The superclass, if any, and then the interfaces. */
  public final List<String> parents;

  public final ConstantPool pool;
  public final @Nullable ClassSource source;
  private final int size;

  /** Null unless it is {@link #ofInput}. */
  private final byte @Nullable [] kept;

  /** Kept only where there is no file to read them from. */
  private final List<String> namedClasses;

  private volatile @Nullable Map<String, MethodInfo> methods;
  private volatile @Nullable Boolean usesApi;

  /**
   * Reads a class file's head.
   *
   * @param source where to read it again; with none, its methods are read now
   * @throws RuntimeException of any kind, if the file is corrupt
   */
  public ClassInfo(byte[] bytes, @Nullable ClassSource source) {
    this(bytes, source, null);
  }

  private ClassInfo(byte[] bytes, @Nullable ClassSource source, byte @Nullable [] kept) {
    ClassReader reader = ClassFiles.reader(bytes);
    this.name = Objects.requireNonNull(reader.getClassName());
    this.access = reader.getAccess();
    this.version = ClassFiles.major(bytes);
    List<String> direct = new ArrayList<>(Arrays.asList(reader.getInterfaces()));
    if (reader.getSuperName() != null) {
      direct.add(0, reader.getSuperName());
    }
    this.parents = List.copyOf(direct);
    this.pool = new ConstantPool(reader, bytes);
    this.source = source;
    this.size = bytes.length;
    this.kept = kept;
    this.namedClasses = source == null && kept == null ? ConstantPool.classes(reader) : List.of();
    if (source == null) {
      methods = MethodScanner.scan(reader, true);
    }
  }

  /** Reads a class that a command has been given. It has no source, but keeps its file. */
  public static ClassInfo ofInput(byte[] bytes) {
    return new ClassInfo(bytes, null, bytes);
  }

  /** Returns its class file, or null if that has gone, or was only shown to the agent. */
  public byte @Nullable [] file() throws IOException {
    return source == null ? kept : source.read(name);
  }

  /** Returns this class as a loader or another agent has changed it on its way from the source. */
  public ClassInfo changedTo(byte[] bytes) {
    ClassInfo changed = new ClassInfo(bytes, source);
    changed.methods = MethodScanner.scan(ClassFiles.reader(bytes), true);
    return changed;
  }

  public boolean isInterface() {
    return (access & Opcodes.ACC_INTERFACE) != 0;
  }

  /** Returns its methods by name and descriptor, without those that weaving has added. */
  public Map<String, MethodInfo> methods() {
    Map<String, MethodInfo> known = methods;
    if (known == null) {
      try {
        byte[] bytes = file();
        known = bytes == null ? Map.of() : MethodScanner.scan(ClassFiles.reader(bytes), !isJdk());
      } catch (IOException | RuntimeException | StackOverflowError e) {
        // The JVM, or the weaver, will say what is wrong if the class is ever used.
        known = Map.of();
      }
      methods = known;
    }
    return known;
  }

  /** Returns whether it extends a type of coro's API or calls one. Weaving does not change that. */
  public boolean usesApi() {
    Boolean known = usesApi;
    if (known == null) {
      known =
          Stream.concat(
                  parents.stream(),
                  methods().values().stream()
                      .flatMap(method -> method.calls.stream())
                      .map(Call::owner))
              .anyMatch(
                  type -> RuntimeNames.isRuntime(type) && !type.startsWith(RuntimeNames.INTERNAL));
      usesApi = known;
    }
    return known;
  }

  /** Returns the classes that it refers to, or none if its file has gone. */
  public List<String> namedClasses() {
    try {
      byte[] bytes = file();
      return bytes == null ? namedClasses : ConstantPool.classes(ClassFiles.reader(bytes));
    } catch (IOException | RuntimeException e) {
      return List.of();
    }
  }

  /** Returns whether a class file has the size and the calls of the one that this was read from. */
  public boolean matches(byte[] bytes, ConstantPool other) {
    return size == bytes.length && Arrays.equals(pool.methods, other.methods);
  }

  /** Returns whether it comes from a jar or folder whose other classes are known too. */
  public boolean isListed() {
    return source != null && source.canList();
  }

  public boolean isJdk() {
    return source != null && source.isJdk();
  }
}
