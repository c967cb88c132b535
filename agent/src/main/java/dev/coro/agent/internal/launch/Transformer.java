package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.Log;
import dev.coro.agent.internal.classfile.ClassFiles;
import dev.coro.agent.internal.classfile.ConstantPool;
import dev.coro.agent.internal.contract.RuntimeNames;
import dev.coro.agent.internal.rewrite.StackMaps;
import dev.coro.agent.internal.rewrite.Weaver;
import dev.coro.agent.internal.rewrite.model.Additions;
import dev.coro.agent.internal.source.JdkSource;
import dev.coro.internal.diagnose.Cause;
import dev.coro.internal.diagnose.Notes.Note;
import dev.coro.internal.frame.CodeChanges;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.save.stage.SwapSource;
import dev.coro.internal.script.Swaps;
import java.io.File;
import java.io.IOException;
import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.security.CodeSource;
import java.security.ProtectionDomain;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;

/**
 * Weaves classes as they load. It is registered as unable to retransform, so that the JVM keeps its
 * output when another agent does that. A hot swap does call it again.
 */
final class Transformer implements ClassFileTransformer {
  private final Instrumentation instrumentation;
  private final Options options;
  private final Log log;
  private final Loaders loaders;
  private final OtherAgents otherAgents;
  private final boolean runtimeIsWoven;
  final boolean debugging = Debuggers.areExpected();

  Transformer(
      Instrumentation instrumentation,
      Options options,
      Log log,
      Loaders loaders,
      OtherAgents otherAgents) {
    this.instrumentation = instrumentation;
    this.options = options;
    this.log = log;
    this.loaders = loaders;
    this.otherAgents = otherAgents;
    this.runtimeIsWoven = loaders.isRuntimeWoven();
  }

  @Override
  public byte @Nullable [] transform(
      Module module,
      @Nullable ClassLoader loader,
      @Nullable String givenName,
      @Nullable Class<?> redefined,
      @Nullable ProtectionDomain domain,
      byte[] bytes) {
    String name = givenName != null ? givenName : ClassFiles.nameOf(bytes);
    if (loader == null || name == null || isOffLimits(module, loader, name)) {
      return null;
    }
    LoaderState state = null;
    try {
      state = loaders.of(loader, false);
      if (state == null && usesCoro(bytes)) {
        state = loaders.reconsider(loader);
      }
      if (state == null) {
        return null;
      }
      if (redefined == null) {
        state.shown.add(name);
      }
      if (loader instanceof URLClassLoader urls) {
        state.admit(urls.getURLs());
      }
      if (module.getLayer() != null && !module.getLayer().equals(ModuleLayer.boot())) {
        state.admit(module.getLayer());
      }
      Weaver.Woven woven =
          redefined == null
              ? load(state, name, domain, bytes)
              : swap(state, name, redefined, bytes);
      if (woven == null) {
        return null;
      }
      if (instrumentation.isRetransformClassesSupported()) { // else nothing watches
        otherAgents.expect(name, woven);
      }
      state.woven.put(name, woven.twins());
      if (woven.additions() != Additions.NONE) {
        // Only a call can be in old code, so nothing else is worth the memory.
        String description = woven.twins().isEmpty() ? "" : woven.description();
        state.tables.put(name, new LoaderState.Table(woven.additions(), description));
      }
      open(module, name);
      report(name, woven);
      return woven.bytes();
    } catch (Throwable failure) { // the JVM would swallow it
      String detail = ClassFiles.explain(bytes, failure);
      if (state != null) {
        state.notes.put(name, new Note(Cause.NOT_REWRITTEN, detail));
      }
      log.warn(
          name,
          RuntimeNames.dotted(name)
              + " could not be rewritten ("
              + detail
              + "). It is loaded as it is, and cannot wait.");
      return null;
    }
  }

  private boolean isOffLimits(Module module, ClassLoader loader, String name) {
    return name.startsWith(RuntimeNames.AGENT)
        || name.startsWith("jdk/")
        || name.contains(Contract.CLASS_INFIX)
        || JdkSource.isJdkModule(module.getName())
        || (runtimeIsWoven
            && loader == Transformer.class.getClassLoader()
            && RuntimeNames.isRuntime(name))
        || !options.test(name);
  }

  private static boolean usesCoro(byte[] bytes) {
    return new String(bytes, StandardCharsets.ISO_8859_1).contains(RuntimeNames.API);
  }

  private Weaver.@Nullable Woven load(
      LoaderState state, String name, @Nullable ProtectionDomain domain, byte[] bytes) {
    ConstantPool pool;
    try {
      ClassReader reader = ClassFiles.reader(bytes);
      if ("java/lang/reflect/Proxy".equals(reader.getSuperName())) {
        return null;
      }
      pool = new ConstantPool(reader, bytes);
    } catch (RuntimeException e) {
      if (!ClassFiles.isNewer(bytes)) {
        return null; // it is corrupt, and the JVM is about to say so
      }
      throw e;
    }
    if (ClassFiles.major(bytes) <= Opcodes.V1_6 && !StackMaps.arePresent(bytes)) {
      state.notes.put(name, new Note(Cause.OLD_CLASS_FILE, "version " + ClassFiles.major(bytes)));
      return null;
    }
    CodeSource origin = domain == null ? null : domain.getCodeSource();
    state.admit(name, bytes, pool, origin == null ? null : origin.getLocation());
    if (!state.plan.analysis().concerns(pool)) {
      return null;
    }
    Weaver.Woven ready = state.prepared.take(name, bytes);
    return ready != null ? ready : weaver(state).weave(bytes);
  }

  private Weaver.@Nullable Woven swap(LoaderState state, String name, Class<?> type, byte[] bytes) {
    state.notes.putIfAbsent(name, new Note(Cause.HOT_SWAPPED, ""));
    Set<String> twins = state.woven.get(name);
    if (twins == null) {
      return null;
    }
    LoaderState.Table old = state.tables.get(name);
    if (old != null && !old.description().isEmpty()) {
      Swaps.expect(type, old.description());
      CodeChanges.setSource(new SwapSource());
    }
    return weaver(state).weave(bytes, twins, old == null ? Additions.NONE : old.additions());
  }

  private Weaver weaver(LoaderState state) {
    return new Weaver(state.plan, log, debugging);
  }

  /** Lets a class in a named module call the runtime, and the runtime find its twins. */
  private void open(Module module, String name) {
    Module runtime = Contract.class.getModule();
    String packageName = RuntimeNames.dotted(RuntimeNames.packageOf(name));
    if (module.isNamed()
        && module != runtime
        && !(module.canRead(runtime) && module.isOpen(packageName, runtime))) {
      instrumentation.redefineModule(
          module,
          Set.of(runtime),
          Map.of(),
          Map.of(packageName, Set.of(runtime)),
          Set.of(),
          Map.of());
    }
  }

  private void report(String name, Weaver.Woven woven) {
    if (options.isVerbose()) {
      log.note(
          "Wove " + RuntimeNames.dotted(name) + ", with twins of " + new TreeSet<>(woven.twins()));
    }
    // The JVM has not checked the name yet; a legal one has no dot.
    if (options.dump() != null && name.indexOf('.') < 0) {
      try {
        Path file = new File(options.dump(), name + ".class").toPath();
        Files.createDirectories(file.getParent());
        Files.write(file, woven.bytes());
      } catch (IOException | InvalidPathException e) {
        log.warn(
            "dump",
            "Cannot write to dump=" + options.dump() + " (" + e + "). Choose another folder.");
      }
    }
  }
}
