package dev.coro.gradle.internal.tasks;

import dev.coro.gradle.internal.work.Job;
import java.util.List;
import javax.inject.Inject;
import org.gradle.api.file.DirectoryProperty;
import org.gradle.api.file.FileSystemOperations;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.OutputDirectory;
import org.gradle.api.tasks.TaskAction;

/** Writes a woven copy of the input, and of each library that is taken. */
@CacheableTask
public abstract class WeaveTask extends ProgramTask {
  @Input
  public abstract ListProperty<String> getExcludes();

  @Input
  public abstract Property<Boolean> getSaves();

  @OutputDirectory
  public abstract DirectoryProperty getFolder();

  @Inject
  @SuppressWarnings("JavaxInjectOnAbstractMethod") // Gradle implements it
  protected abstract FileSystemOperations getFiles();

  @TaskAction
  public void weave() {
    getFiles().delete(earlier -> earlier.delete(getFolder()));
    submit(
        new Job.Weave(
            List.copyOf(getExcludes().get()), getSaves().get(), getFolder().get().getAsFile()));
  }
}
