package dev.coro.gradle.internal.work;

import org.gradle.api.provider.Property;
import org.gradle.workers.WorkAction;
import org.gradle.workers.WorkParameters;

/** Begins a job. Gradle's own JVM loads this class too, so it names none of the agent's. */
public abstract class JobAction implements WorkAction<JobAction.Parameters> {
  /** Gradle implements them. */
  public interface Parameters extends WorkParameters {
    Property<Job> getJob();

    Property<Sources> getSources();
  }

  @Override
  public void execute() {
    new Worker(getParameters().getSources().get()).run(getParameters().getJob().get());
  }
}
