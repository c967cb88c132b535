import dev.coro.*;
import java.io.*;
import java.lang.ref.WeakReference;
import java.net.*;
import java.nio.file.*;
import java.util.*;

/** Runs scripts in many kinds of class loader, and prints how each ended. */
public class OddLoaders {
  static final ClassLoader APP = OddLoaders.class.getClassLoader();
  static final List<WeakReference<ClassLoader>> USED = new ArrayList<>();

  /** Asks a sibling for what it lacks, and takes more URLs. */
  static class Plugin extends URLClassLoader {
    ClassLoader sibling;

    Plugin(ClassLoader sibling, String... entries) throws IOException {
      super(urls(entries), APP);
      this.sibling = sibling;
    }

    Plugin add(String entry) throws IOException {
      addURL(urls(entry)[0]);
      return this;
    }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try {
        return super.findClass(name);
      } catch (ClassNotFoundException e) {
        if (sibling == null) throw e;
        return sibling.loadClass(name);
      }
    }
  }

  /** Defines the classes of some folders with no name, code source or resource, child first. */
  static class Memory extends ClassLoader {
    final String[] folders;

    Memory(ClassLoader parent, String... folders) {
      super(parent);
      this.folders = folders;
    }

    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (findLoadedClass(name) != null) return findLoadedClass(name);
      for (String folder : folders) {
        try (InputStream in = new FileInputStream(folder + "/" + name.replace('.', '/') + ".class")) {
          byte[] bytes = in.readAllBytes();
          return defineClass(null, bytes, 0, bytes.length);
        } catch (IOException notHere) {
          // The next folder may have it.
        }
      }
      return super.loadClass(name, resolve);
    }
  }

  /** Has no parent and no resources, and forwards the classes with a prefix. */
  static ClassLoader forwarder(String prefix) {
    return new ClassLoader(null) {
      protected Class<?> findClass(String name) throws ClassNotFoundException {
        if (!name.startsWith(prefix)) throw new ClassNotFoundException(name);
        return APP.loadClass(name);
      }
    };
  }

  /** Loads a class in the middle of a transform, if the agent asks for a resource. */
  static InputStream touch(String name) {
    try {
      Class.forName(name, false, APP);
      return null;
    } catch (ClassNotFoundException e) {
      throw new AssertionError(e);
    }
  }

  static URL[] urls(String... entries) throws IOException {
    URL[] urls = new URL[entries.length];
    for (int i = 0; i < urls.length; i++) {
      String[] parts = entries[i].split("!", -1);
      URL file = new File(parts[0]).toURI().toURL();
      urls[i] = parts.length == 1 ? file : URI.create("jar:" + file + "!" + parts[1]).toURL();
    }
    return urls;
  }

  static URLClassLoader plain(String... entries) throws IOException {
    return new URLClassLoader(urls(entries), APP);
  }

  static <L extends ClassLoader> L loading(L loader, String name) throws Exception {
    loader.loadClass(name);
    return loader;
  }

  static void copy(String from, String to) throws IOException {
    Files.createDirectories(Path.of(to).toAbsolutePath().getParent());
    Files.deleteIfExists(Path.of(to));
    Files.copy(Path.of(from), Path.of(to));
  }

  static void play(String label, ClassLoader loader, String script) throws Exception {
    USED.add(new WeakReference<>(loader));
    Scheduler scheduler = new Scheduler();
    String[] failure = {null};
    scheduler.setErrorHandler((coroutine, thrown) -> failure[0] = thrown.toString());
    Object routine = loader.loadClass(script).getConstructor().newInstance();
    scheduler.start((Routine) routine);
    while (!scheduler.isIdle()) scheduler.tick(0.1);
    System.out.println(label + "=" + (failure[0] != null ? failure[0] : "frames " + scheduler.frame()));
    if (loader instanceof Closeable open) open.close();
  }

  static void siblings() throws Exception {
    play("sibling", new Plugin(plain("gate"), "tour"), "Tour");
    play("siblingFirst", new Plugin(loading(plain("gate"), "Gate"), "tour"), "Tour");
    play("siblingBase", new Plugin(plain("gate"), "tour"), "Heir");
    play("siblingReference", new Plugin(plain("gate"), "tour"), "Pointer");
    play("siblingChain", new Plugin(new Plugin(plain("gate"), "relay"), "tour"), "Far");
    play("siblingAbsent", new Plugin(null, "tour"), "Careful");
    play("largePlugin", new Plugin(plain("gate"), "tour", "bulk"), "Tour");
    play("largeLibrary", new Plugin(plain("gate"), "tour", "relay", "bulk"), "Far");
  }

  static void paths() throws Exception {
    play("urlAfterCaller", loading(new Plugin(null, "tour"), "Tour").add("gate"), "Tour");
    play("urlInLarge", loading(new Plugin(null, "tour", "relay", "bulk"), "Tour").add("gate"), "Far");
    play("forwarded", new URLClassLoader(urls("tour", "gate"), forwarder("")), "Tour");
    play("forwardedHost", new URLClassLoader(urls("tour"), forwarder("")), "Guest");
    play("manifest", plain("packed/tour.jar"), "Tour");
    play("manifestOfJarUrl", plain("packed/tour.jar!/"), "Tour");
    play("folderOfJar", plain("tour", "nested.jar!/inner/"), "Tour");
    for (String version : List.of("idle", "gate")) {
      copy(version + ".jar", "swap.jar");
      play("jarUrl-" + version, plain("tour", "swap.jar!/"), "Tour");
      copy(version + "/Gate.class", "swap/Gate.class");
      play("folder-" + version, plain("tour", "swap/"), "Tour");
    }
    copy("idle/Gate.class", "swap/Gate.class");
    ClassLoader early = loading(plain("tour", "swap/"), "Guest");
    copy("gate/Gate.class", "swap/Gate.class");
    play("changedFirst", loading(early, "Gate"), "Tour");
    copy("idle/Gate.class", "swap/Gate.class");
    ClassLoader late = loading(plain("tour", "swap/"), "Tour");
    copy("gate/Gate.class", "swap/Gate.class");
    play("changedLast", late, "Tour");
  }

  static void memory() throws Exception {
    play("memory", new Memory(APP, "tour", "gate"), "Tour");
    play("memoryCalleeFirst", loading(new Memory(APP, "tour", "gate"), "Gate"), "Tour");
    ClassLoader libraryFirst = loading(loading(new Memory(APP, "tour", "relay"), "lib.Relay$Leg"), "lib.Relay");
    play("memoryOverride", libraryFirst, "Runner");
    play("memoryCallback", loading(new Memory(APP, "tour", "relay"), "lib.Relay"), "Caller");
    play("childFirst", new Memory(plain("stale"), "tour", "gate"), "Tour");
    play("noRuntime", new Plugin(new Memory(forwarder("none"), "relay"), "tour"), "Caller");
  }

  static void duringTransform() throws Exception {
    play("touchedByUrls", new Plugin(null, "tour") {
      public InputStream getResourceAsStream(String name) { return touch("Porter"); }
      public URL getResource(String name) { touch("Porter"); return null; }
    }, "Guest");
    play("touchedByName", new Memory(APP, "tour") {
      public InputStream getResourceAsStream(String name) { return touch("Usher"); }
    }, "Visitor");
  }

  public static void main(String[] args) throws Exception {
    duringTransform();
    siblings();
    paths();
    memory();
    for (int i = 0; i < 20 && !USED.isEmpty(); i++) {
      System.gc();
      USED.removeIf(loader -> loader.get() == null);
    }
    System.out.println("kept=" + USED.size());
  }
}
