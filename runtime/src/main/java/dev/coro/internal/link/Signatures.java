package dev.coro.internal.link;

import java.lang.invoke.MethodHandles.Lookup;
import java.lang.invoke.MethodType;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentSkipListSet;

/**
 * Loads the classes that woven code names in text.
 *
 * <p>A plain call may name a class that cannot be loaded, such as one of an optional library, but a
 * linked call may not. So a twin asks first, and makes a plain call if the answer is no.
 */
public final class Signatures {
  private static final ClassValue<Set<String>> ABSENT =
      new ClassValue<>() {
        @Override
        protected Set<String> computeValue(Class<?> host) {
          return new ConcurrentSkipListSet<>();
        }
      };

  private Signatures() {}

  /** Returns the classes for lack of which the twins of a class have made plain calls. */
  public static List<String> absentFor(Class<?> host) {
    return List.copyOf(ABSENT.get(host));
  }

  static boolean areLoadable(List<String> descriptors, Lookup host) {
    for (String descriptor : descriptors) {
      try {
        load(descriptor, host);
      } catch (LinkageError | RuntimeException e) {
        // A mod loader refuses a class of the other side with an exception of its own.
        ABSENT
            .get(host.lookupClass())
            .add(descriptor.substring(1, descriptor.length() - 1).replace('/', '.'));
        return false;
      }
    }
    return true;
  }

  static Class<?> load(String descriptor, Lookup host) {
    return typeOf("()" + descriptor, host).returnType();
  }

  /** Returns a method's type, which {@link BootstrapArguments} may hold as a descriptor. */
  static MethodType typeOf(Object argument, Lookup host) {
    return argument instanceof MethodType type
        ? type
        : MethodType.fromMethodDescriptorString(
            relocated((String) argument), host.lookupClass().getClassLoader());
  }

  /** Tools that relocate the runtime miss its names in a descriptor that is held as text. */
  private static String relocated(String descriptor) {
    String own = Signatures.class.getPackageName().replace('.', '/');
    String root = own.substring(0, own.lastIndexOf("internal/"));
    // In parts, or those tools would rewrite this name too.
    String original = String.join("/", "dev", "coro", "");
    return descriptor.replace("L" + original, "L" + root);
  }
}
