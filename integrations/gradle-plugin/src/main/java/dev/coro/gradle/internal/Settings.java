package dev.coro.gradle.internal;

import dev.coro.gradle.CoroExtension;
import javax.inject.Inject;
import org.gradle.api.file.FileCollection;
import org.gradle.process.JavaForkOptions;

/** The extension. Gradle implements its properties. */
public abstract class Settings implements CoroExtension {
  private final AgentFlag flag;
  private final FileCollection woven;
  private final FileCollection linked;

  @Inject
  @SuppressWarnings({"this-escape", "InjectOnConstructorOfAbstractClass"}) // Gradle extends it
  public Settings(FileCollection agent, FileCollection woven, FileCollection linked) {
    this.flag = new AgentFlag(agent, getOptions());
    this.woven = woven;
    this.linked = linked;
    getSaves().convention(false);
    getTarget().convention("jvm");
    getStripNames().convention(false);
  }

  @Override
  public FileCollection getWovenClasspath() {
    return woven;
  }

  @Override
  public FileCollection getLinkedClasspath() {
    return linked;
  }

  @Override
  public void applyTo(JavaForkOptions task) {
    flag.putLast(task);
  }

  boolean isAppliedTo(JavaForkOptions task) {
    return task.getJvmArgumentProviders().contains(flag);
  }
}
