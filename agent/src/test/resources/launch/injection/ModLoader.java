import java.io.*;
import java.net.URL;
import java.nio.file.*;
import java.util.*;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.tree.ClassNode;
import org.spongepowered.asm.launch.MixinBootstrap;
import org.spongepowered.asm.launch.platform.container.*;
import org.spongepowered.asm.mixin.*;
import org.spongepowered.asm.mixin.transformer.*;
import org.spongepowered.asm.service.*;

/** Applies mixins.json to the classes of a folder as it loads them, and runs game.Main. */
public class ModLoader extends java.net.URLClassLoader {
  static ModLoader instance;
  static IMixinTransformer transformer;

  ModLoader(Path folder) throws IOException { super(new URL[] {folder.toUri().toURL()}); }

  public static void main(String[] args) throws Exception {
    instance = new ModLoader(Path.of(args[0]));
    MixinBootstrap.init();
    Mixins.addConfiguration("mixins.json");
    transformer = ((Service) MixinService.getService()).transformer();
    instance.loadClass("game.Main").getMethod("main", String[].class).invoke(null, (Object) args);
  }

  @Override protected Class<?> findClass(String name) throws ClassNotFoundException {
    byte[] bytes = transformer.transformClassBytes(name, name, read(name));
    return defineClass(name, bytes, 0, bytes.length);
  }

  static byte[] read(String name) throws ClassNotFoundException {
    try (InputStream in = instance.getResourceAsStream(name.replace('.', '/') + ".class")) {
      if (in == null) throw new ClassNotFoundException(name);
      return in.readAllBytes();
    } catch (IOException e) { throw new ClassNotFoundException(name, e); }
  }

  public static class Service extends MixinServiceAbstract implements IClassProvider, IClassBytecodeProvider {
    IMixinTransformer transformer() { return getInternal(IMixinTransformerFactory.class).createTransformer(); }
    public String getName() { return "test"; }
    public boolean isValid() { return true; }
    public MixinEnvironment.Phase getInitialPhase() { return MixinEnvironment.Phase.DEFAULT; }
    public IClassProvider getClassProvider() { return this; }
    public IClassBytecodeProvider getBytecodeProvider() { return this; }
    public ITransformerProvider getTransformerProvider() { return null; }
    public IClassTracker getClassTracker() { return null; }
    public IMixinAuditTrail getAuditTrail() { return null; }
    public Collection<String> getPlatformAgents() { return List.of(); }
    public IContainerHandle getPrimaryContainer() { return new ContainerHandleVirtual("test"); }
    public InputStream getResourceAsStream(String name) { return instance.getResourceAsStream(name); }
    public URL[] getClassPath() { return new URL[0]; }
    public Class<?> findClass(String name) throws ClassNotFoundException { return findClass(name, true); }
    public Class<?> findClass(String name, boolean init) throws ClassNotFoundException { return Class.forName(name); }
    public Class<?> findAgentClass(String name, boolean init) throws ClassNotFoundException { return findClass(name); }
    public ClassNode getClassNode(String name) throws ClassNotFoundException { return getClassNode(name, true); }
    public ClassNode getClassNode(String name, boolean run) throws ClassNotFoundException { return getClassNode(name, run, 0); }
    public ClassNode getClassNode(String name, boolean run, int flags) throws ClassNotFoundException {
      ClassNode node = new ClassNode();
      new ClassReader(read(name)).accept(node, flags);
      return node;
    }
  }

  public static class Blackboard implements IGlobalPropertyService {
    record Key(String name) implements IPropertyKey {}
    final Map<IPropertyKey, Object> values = new HashMap<>();
    public IPropertyKey resolveKey(String name) { return new Key(name); }
    public <T> T getProperty(IPropertyKey key) { return getProperty(key, null); }
    public void setProperty(IPropertyKey key, Object value) { values.put(key, value); }
    @SuppressWarnings("unchecked")
    public <T> T getProperty(IPropertyKey key, T otherwise) { return (T) values.getOrDefault(key, otherwise); }
    public String getPropertyString(IPropertyKey key, String otherwise) { return getProperty(key, otherwise); }
  }
}
