package dev.coro.agent.internal.launch;

import dev.coro.agent.internal.Log;
import dev.coro.internal.diagnose.Notes;
import dev.coro.internal.frame.Contract;
import dev.coro.internal.link.Mocks;
import dev.coro.internal.platform.Platform;
import java.io.File;
import java.lang.instrument.Instrumentation;
import java.security.CodeSource;
import org.jspecify.annotations.Nullable;

/** Starts the agent. */
public final class Installer {
  private static final int BAD_USAGE = 2;
  private static @Nullable String installedWith;

  private Installer() {}

  /** Installs the transformers once. With bad options or the wrong runtime, it ends the JVM. */
  public static synchronized void install(
      @Nullable String arguments, Instrumentation instrumentation) {
    Options options;
    try {
      checkRuntime();
      options = Options.parse(arguments);
      File dump = options.dump();
      if (dump != null && !dump.isDirectory() && !dump.mkdirs()) {
        throw new IllegalArgumentException(
            "Cannot make the folder of dump=" + dump + ". Choose another.");
      }
    } catch (IllegalArgumentException e) {
      System.err.println("[coro] " + e.getMessage());
      System.exit(BAD_USAGE);
      return;
    }
    Log log = new Log(null, options.isVerbose());
    String given = arguments == null ? "" : arguments;
    if (installedWith != null) {
      if (!given.isEmpty() && !given.equals(installedWith)) {
        log.warn(
            "twice",
            "The agent is given twice, and the second one's options ("
                + given
                + ") are ignored. Move them to the first.");
      }
      return;
    }
    installedWith = given;
    if (instrumentation.isRetransformClassesSupported()) {
      Mocks.setWatchedByAgent();
    }
    Loaders loaders = new Loaders(options, log);
    LoaderState main = readClassPath(loaders, log);
    Notes.setAgent(new Reasons(loaders, options));
    OtherAgents otherAgents = new OtherAgents(loaders, log);
    Transformer transformer = new Transformer(instrumentation, options, log, loaders, otherAgents);
    instrumentation.addTransformer(transformer, false);
    if (instrumentation.isRetransformClassesSupported()) {
      instrumentation.addTransformer(otherAgents, true);
    }
    if (main != null) {
      main.prepared.start(transformer.debugging);
    }
  }

  private static @Nullable LoaderState readClassPath(Loaders loaders, Log log) {
    Rehearsal rehearsal = new Rehearsal(loaders.root, log);
    if (loaders.isRuntimeWoven()) { // else it must not load before the transformer is there
      rehearsal.start();
    }
    LoaderState main = loaders.of(ClassLoader.getSystemClassLoader(), true);
    rehearsal.await();
    return main;
  }

  /** The class path comes before the agent's jar, so the runtime that is loaded may be another. */
  private static void checkRuntime() {
    if (Platform.isLinked()) {
      throw new IllegalArgumentException(
          "The class path has a linked program, which cannot run under the agent. Leave out -javaagent, or run the classes that it was linked from.");
    }
    if (Contract.loadedVersion() != Contract.VERSION
        || !Contract.loadedRelease().equals(Contract.RELEASE)) {
      CodeSource origin = Contract.class.getProtectionDomain().getCodeSource();
      throw new IllegalArgumentException(
          "The coro agent "
              + Contract.RELEASE
              + " (contract "
              + Contract.VERSION
              + ") does not fit the coro runtime "
              + Contract.loadedRelease()
              + " (contract "
              + Contract.loadedVersion()
              + ")"
              + (origin == null ? "" : " in " + origin.getLocation())
              + ". Use the same release of both, or take the runtime off the class path: the agent's jar has its own.");
    }
  }
}
