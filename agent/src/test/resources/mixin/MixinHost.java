import java.io.*;
import java.net.*;
import java.util.*;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.spongepowered.asm.launch.MixinBootstrap;
import org.spongepowered.asm.launch.platform.container.*;
import org.spongepowered.asm.mixin.*;
import org.spongepowered.asm.mixin.transformer.*;
import org.spongepowered.asm.service.*;

/** A mod loader. Its arguments: a mixin configuration, a Runnable's class, and a class path. */
public class MixinHost extends MixinServiceAbstract
    implements IClassProvider, IClassBytecodeProvider {
  static Loader loader;
  static IMixinTransformer transformer;

  public static void main(String[] arguments) throws Exception {
    loader = new Loader();
    for (String entry : arguments[2].split(File.pathSeparator)) loader.add(entry);
    MixinBootstrap.init();
    Mixins.addConfiguration(arguments[0]);
    transformer = ((MixinHost) MixinService.getService()).getInternal(IMixinTransformerFactory.class).createTransformer();
    ((Runnable) loader.loadClass(arguments[1]).getConstructor().newInstance()).run();
  }

  static byte[] read(String name) throws IOException {
    try (InputStream in = loader.getResourceAsStream(name.replace('.', '/') + ".class")) {
      return in == null ? null : in.readAllBytes();
    }
  }

  static class Loader extends URLClassLoader {
    Loader() { super(new URL[0], MixinHost.class.getClassLoader()); }

    void add(String entry) throws IOException { addURL(new File(entry).toURI().toURL()); }

    protected Class<?> findClass(String name) throws ClassNotFoundException {
      try {
        byte[] bytes = transformer.transformClassBytes(name, name, read(name));
        if (bytes == null) throw new ClassNotFoundException(name);
        return defineClass(name, bytes, 0, bytes.length);
      } catch (IOException e) {
        throw new ClassNotFoundException(name, e);
      }
    }
  }

  public static class Properties implements IGlobalPropertyService {
    record Key(String name) implements IPropertyKey {}

    final Map<IPropertyKey, Object> values = new HashMap<>();

    public IPropertyKey resolveKey(String name) { return new Key(name); }
    public <T> T getProperty(IPropertyKey key) { return (T) values.get(key); }
    public <T> T getProperty(IPropertyKey key, T otherwise) { return (T) values.getOrDefault(key, otherwise); }
    public String getPropertyString(IPropertyKey key, String otherwise) { return getProperty(key, otherwise); }
    public void setProperty(IPropertyKey key, Object value) { values.put(key, value); }
  }

  public String getName() { return "host"; }
  public boolean isValid() { return true; }
  public MixinEnvironment.Phase getInitialPhase() { return MixinEnvironment.Phase.DEFAULT; }
  public IClassProvider getClassProvider() { return this; }
  public IClassBytecodeProvider getBytecodeProvider() { return this; }
  public ITransformerProvider getTransformerProvider() { return null; }
  public IClassTracker getClassTracker() { return null; }
  public IMixinAuditTrail getAuditTrail() { return null; }
  public Collection<String> getPlatformAgents() { return List.of(); }
  public IContainerHandle getPrimaryContainer() { return new ContainerHandleVirtual("host"); }
  public InputStream getResourceAsStream(String name) { return loader.getResourceAsStream(name); }
  public URL[] getClassPath() { return loader.getURLs(); }
  public Class<?> findClass(String name) throws ClassNotFoundException { return findClass(name, false); }
  public Class<?> findClass(String name, boolean initialize) throws ClassNotFoundException { return Class.forName(name, initialize, loader); }
  public Class<?> findAgentClass(String name, boolean initialize) throws ClassNotFoundException { return findClass(name, initialize); }
  public ClassNode getClassNode(String name) throws ClassNotFoundException, IOException { return getClassNode(name, true); }
  public ClassNode getClassNode(String name, boolean transformed) throws ClassNotFoundException, IOException { return getClassNode(name, transformed, ClassReader.EXPAND_FRAMES); }

  public ClassNode getClassNode(String name, boolean transformed, int flags) throws ClassNotFoundException, IOException {
    byte[] bytes = read(name);
    if (bytes == null) throw new ClassNotFoundException(name);
    ClassNode node = new ClassNode();
    new ClassReader(bytes).accept(node, flags);
    return node;
  }
}
