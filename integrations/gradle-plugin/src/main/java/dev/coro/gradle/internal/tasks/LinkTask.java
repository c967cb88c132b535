package dev.coro.gradle.internal.tasks;

import dev.coro.gradle.internal.work.Job;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.Property;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.TaskAction;

/** Links the input, and the libraries that are taken, into one jar. */
@CacheableTask
public abstract class LinkTask extends ProgramTask {
  @Input
  public abstract Property<String> getTarget();

  @Input
  public abstract Property<Boolean> getStripNames();

  @OutputFile
  public abstract RegularFileProperty getJar();

  @TaskAction
  public void link() {
    submit(new Job.Link(getTarget().get(), getStripNames().get(), getJar().get().getAsFile()));
  }
}
