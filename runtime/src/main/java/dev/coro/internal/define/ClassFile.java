package dev.coro.internal.define;

import java.lang.invoke.CallSite;
import java.lang.invoke.MethodHandleInfo;
import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Writes a final class with fields and methods, and nothing else (JVMS 4). */
final class ClassFile {
  static final int PUBLIC = 0x1;
  static final int PRIVATE = 0x2;
  static final int STATIC = 0x8;
  static final int FINAL = 0x10;
  private static final int SUPER_SYNTHETIC = 0x1020;
  private static final int JAVA_17 = 61;
  private static final MethodType BOOTSTRAP =
      MethodType.methodType(
          CallSite.class, Lookup.class, String.class, MethodType.class, Object[].class);

  private final String name;
  private final Class<?> superclass;
  private final Collection<String> interfaces;

  /** By a text, or by a tag and the one or two constants that it refers to. */
  private final Map<Object, Integer> constants = new HashMap<>(256);

  private final Bytes pool = new Bytes();
  private final Bytes fields = new Bytes();
  private final Bytes bootstraps = new Bytes();
  private final List<Code> methods = new ArrayList<>();
  private int poolSize = 1;
  private int fieldCount;
  private int bootstrapCount;

  ClassFile(String binaryName, Class<?> superclass, Collection<String> interfaces) {
    this.name = binaryName.replace('.', '/');
    this.superclass = superclass;
    this.interfaces = interfaces;
  }

  static String nameOf(Class<?> type) {
    return type.getName().replace('.', '/');
  }

  String name() {
    return name;
  }

  void field(int access, String fieldName, String descriptor) {
    fields.u2(access).u2(utf8(fieldName)).u2(utf8(descriptor)).u2(0);
    fieldCount++;
  }

  /** Adds a method. It may use as many locals as its parameters take, and {@code extraLocals}. */
  Code method(int access, String methodName, MethodType type, int extraLocals) {
    return method(
        access,
        methodName,
        type.toMethodDescriptorString(),
        1 + 2 * type.parameterCount() + extraLocals);
  }

  Code method(int access, String methodName, String descriptor, int locals) {
    Code code = new Code(this, access, utf8(methodName), utf8(descriptor), locals);
    methods.add(code);
    return code;
  }

  /** Adds a constructor that has so far called the superclass's. */
  Code constructor(MethodType type) {
    return method(0, "<init>", type, 0)
        .loadThis()
        .invoke(Code.INVOKESPECIAL, nameOf(superclass), "<init>", "()V");
  }

  /**
   * Defines the class beside its host. If another thread has done so, or an attempt that then ran
   * out of stack, it returns that class: the name has a hash of the content.
   */
  Class<?> defineBeside(Lookup host) throws IllegalAccessException {
    try {
      return host.defineClass(toBytes());
    } catch (LinkageError refused) {
      try {
        return host.findClass(name.replace('/', '.'));
      } catch (ClassNotFoundException e) {
        throw refused;
      }
    }
  }

  byte[] toBytes() {
    Bytes body =
        new Bytes().u2(FINAL | SUPER_SYNTHETIC).u2(type(name)).u2(type(nameOf(superclass)));
    body.u2(interfaces.size());
    for (String implemented : interfaces) {
      body.u2(type(implemented));
    }
    body.u2(fieldCount).append(fields).u2(methods.size());
    for (Code method : methods) {
      method.writeTo(body);
    }
    if (bootstrapCount == 0) {
      body.u2(0);
    } else {
      body.u2(1).u2(utf8("BootstrapMethods")).u4(2 + bootstraps.size());
      body.u2(bootstrapCount).append(bootstraps);
    }
    return new Bytes().u4(0xCAFEBABE).u4(JAVA_17).u2(poolSize).append(pool).append(body).toArray();
  }

  int utf8(String text) {
    Integer known = constants.get(text);
    if (known != null) {
      return known;
    }
    pool.u1(1).utf8(text);
    constants.put(text, poolSize);
    return poolSize++;
  }

  int type(String internalName) {
    return reference(7, utf8(internalName), 0);
  }

  int string(String text) {
    return reference(8, utf8(text), 0);
  }

  int number(long value) {
    pool.u1(5).u4((int) (value >>> 32)).u4((int) value);
    poolSize += 2;
    return poolSize - 2;
  }

  /** Returns a Fieldref (tag 9), Methodref (10) or InterfaceMethodref (11). */
  int member(int tag, String owner, String memberName, String descriptor) {
    return reference(tag, type(owner), reference(12, utf8(memberName), utf8(descriptor)));
  }

  /** Returns an InvokeDynamic constant. */
  int dynamic(Callee.Site site, String siteName, String descriptor) {
    int method =
        member(10, nameOf(site.holder()), site.bootstrap(), BOOTSTRAP.toMethodDescriptorString());
    pool.u1(15).u1(MethodHandleInfo.REF_invokeStatic).u2(method);
    bootstraps.u2(poolSize++).u2(site.arguments().size());
    for (Object argument : site.arguments()) {
      bootstraps.u2(constant(argument));
    }
    return reference(18, bootstrapCount++, reference(12, utf8(siteName), utf8(descriptor)));
  }

  private int constant(Object value) {
    if (value instanceof Class<?> named) {
      return type(nameOf(named));
    }
    if (value instanceof MethodType type) {
      return reference(16, utf8(type.toMethodDescriptorString()), 0);
    }
    pool.u1(3).u4((Integer) value);
    return poolSize++;
  }

  private int reference(int tag, int first, int second) {
    Long key = ((long) first << 32) | (tag << 16) | second;
    Integer known = constants.get(key);
    if (known != null) {
      return known;
    }
    pool.u1(tag).u2(first);
    if (second != 0) {
      pool.u2(second);
    }
    constants.put(key, poolSize);
    return poolSize++;
  }
}
