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

  /** Kept only where there is no source to read them from. */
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
    this.namedClasses = source == null ? ConstantPool.classes(reader) : List.of();
    if (source == null) {
      methods = MethodScanner.scan(reader, true);
    }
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
        byte[] bytes = Objects.requireNonNull(source).read(name);
        known = bytes == null ? Map.of() : MethodScanner.scan(ClassFiles.reader(bytes), !isJdk());
      } catch (IOException | RuntimeException | StackOverflowError e) {
        known =
            Map.of(); // the JVM, or the weaver, will say what is wrong if the class is ever used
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
      byte[] bytes = source == null ? null : source.read(name);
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
