package dev.coro.gradle.internal.tasks;

import dev.coro.gradle.internal.work.Job;
import dev.coro.gradle.internal.work.JobAction;
import dev.coro.gradle.internal.work.Libraries;
import dev.coro.gradle.internal.work.Sources;
import java.util.List;
import javax.inject.Inject;
import org.gradle.api.DefaultTask;
import org.gradle.api.file.ConfigurableFileCollection;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.provider.Provider;
import org.gradle.api.tasks.Classpath;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.Internal;
import org.gradle.api.tasks.Nested;
import org.gradle.jvm.toolchain.JavaLauncher;
import org.gradle.work.DisableCachingByDefault;
import org.gradle.workers.WorkerExecutor;

/** A task that reads a jar together with its class path. */
@DisableCachingByDefault(because = "It has no output of its own")
public abstract class ProgramTask extends DefaultTask {
  /** Gradle gives a worker 512 MB, and a game's fat jar is analysed as a whole. */
  private static final String HEAP = "2g";

  @Classpath
  public abstract ConfigurableFileCollection getAgent();

  /** The JDK's own classes are read from the JVM that does the work. */
  @Nested
  public abstract Property<JavaLauncher> getLauncher();

  @Classpath
  public abstract RegularFileProperty getInput();

  /** The libraries, and then what is only compiled against. */
  @Classpath
  public abstract ConfigurableFileCollection getClasspath();

  @Internal
  public abstract Property<Libraries> getLibraries();

  /** What the content of the jars does not tell: which are taken, and how the copies are named. */
  @Input
  public Provider<List<String>> getChoice() {
    return getLibraries().map(Libraries::describe);
  }

  @Input
  public Provider<String> getInputName() {
    return getInput().map(file -> file.getAsFile().getName());
  }

  @Inject
  @SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements it
  protected abstract WorkerExecutor getWorkers();

  final void submit(Job job) {
    Sources sources =
        new Sources(
            getInput().get().getAsFile(),
            getLibraries().get(),
            List.copyOf(getClasspath().getFiles()));
    getWorkers()
        .processIsolation(
            worker -> {
              worker.getClasspath().from(getAgent());
              worker.getForkOptions().setExecutable(getLauncher().get().getExecutablePath());
              worker.getForkOptions().setMaxHeapSize(HEAP);
            })
        .submit(
            JobAction.class,
            parameters -> {
              parameters.getJob().set(job);
              parameters.getSources().set(sources);
            });
  }
}
