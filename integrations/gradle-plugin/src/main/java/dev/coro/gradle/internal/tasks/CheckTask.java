package dev.coro.gradle.internal.tasks;

import dev.coro.gradle.internal.work.Job;
import java.util.List;
import org.gradle.api.file.RegularFileProperty;
import org.gradle.api.provider.ListProperty;
import org.gradle.api.tasks.CacheableTask;
import org.gradle.api.tasks.Input;
import org.gradle.api.tasks.OutputFile;
import org.gradle.api.tasks.TaskAction;

/** Fails if the input has a wait that is certain to fail. */
@CacheableTask
public abstract class CheckTask extends ProgramTask {
  @Input
  public abstract ListProperty<String> getExcludes();

  @OutputFile
  public abstract RegularFileProperty getReport();

  @TaskAction
  public void check() {
    submit(new Job.Check(List.copyOf(getExcludes().get()), getReport().get().getAsFile()));
  }
}
